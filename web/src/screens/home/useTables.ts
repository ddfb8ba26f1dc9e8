import { useEffect } from "preact/hooks";
import { backendFor } from "#backends";
import type { Status } from "../../protocol";
import { isFinishedDaily, statuses, statusOf } from "../../saved/tables";
import { lastRoom, tokens } from "../../saved/tokens";

const REFRESH_MS = 20_000;
/** This device's rooms: first those where it is to move, and then the most recent. */
export function useTables(): Status[] {
  useEffect(() => {
    const refresh = () => {
      if (document.hidden) return;
      const codes = Object.keys(tokens.value).filter((key) => !key.includes("/"));
      // A room that cannot be reached stays in the list with its last status.
      for (const room of codes) {
        if (!backendFor({ room }).isBroken?.()) statusOf(room).catch(() => {});
      }
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  const urgency = ({ room, your_turn }: Status) =>
    2 * Number(your_turn) + Number(room === lastRoom.value.code);
  return Object.keys(tokens.value)
    .reverse()
    .flatMap((code) => statuses.value[code] ?? [])
    .filter((status) => !isFinishedDaily(status))
    .sort((a, b) => urgency(b) - urgency(a));
}
