import { useAnswer } from "../../connection/useAnswer";
import type { RoomPreview } from "../../protocol";
import { api } from "../../saved/api";
import { tokens } from "../../saved/tokens";

/** Other people's tables in this house. The QR code that `idiot host` prints names no room. */
export function useNearbyTables(): RoomPreview[] {
  const { answer = [] } = useAnswer(() => api<RoomPreview[]>("rooms"), "");
  return answer.filter(({ room }) => !tokens.value[room]);
}
