import { useAnswer } from "../../connection/useAnswer";
import type { RoomPreview } from "../../protocol";
import { api } from "../../saved/api";
import { tokens } from "../../saved/tokens";

/**
 * Lists other people's rooms on this network, because the QR code of `idiot host` names no room.
 */
export function useNearbyRooms(): RoomPreview[] {
  const { answer = [] } = useAnswer(() => api<RoomPreview[]>("rooms"), "");
  return answer.filter(({ room }) => !tokens.value[room]);
}
