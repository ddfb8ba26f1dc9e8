import { useAnswer } from "../connection/answer";
import { api } from "../connection/api";
import { tickets } from "../connection/tickets";
import type { Doorway } from "../protocol";

/** Other people's tables in this house. The QR code that `idiot host` prints names no room. */
export function useGatherings(): Doorway[] {
  const { answer = [] } = useAnswer(() => api<Doorway[]>("rooms"), "");
  return answer.filter(({ room }) => !tickets.value[room]);
}
