import { useEffect } from "preact/hooks";
import { backendFor } from "#backends";
import type { Status } from "../../protocol";
import { isFinishedDaily, statuses, statusOf } from "../../saved/tables";
import { lastRoom, tokens } from "../../saved/tokens";

const REFRESH_MS = 20_000;
/** The tables that this device has a place at: first those that wait for it, then the latest. */
export function useTables(): Status[] {
  useEffect(() => {
    const refresh = () => {
      if (document.hidden) return;
      const codes = Object.keys(tokens.value).filter((place) => !place.includes("/"));
      // A table that cannot be reached just now stays listed as it was.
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
