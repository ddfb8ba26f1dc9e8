import { api } from "../connection/api";
import { tokens } from "../connection/tokens";
import { useAnswer } from "../connection/useAnswer";
import type { RoomPreview } from "../protocol";

/** Other people's tables in this house. The QR code that `idiot host` prints names no room. */
export function useNearbyTables(): RoomPreview[] {
  const { answer = [] } = useAnswer(() => api<RoomPreview[]>("rooms"), "");
  return answer.filter(({ room }) => !tokens.value[room]);
}
