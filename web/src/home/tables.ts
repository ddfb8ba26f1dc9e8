import { useEffect } from "preact/hooks";
import { isBroken } from "#device";
import { api, Failure } from "../connection/api";
import { forget, lastRoom, tokens } from "../connection/tokens";
import { results } from "../profile/results";
import type { Status } from "../protocol";
import { remembered } from "../remembered";
import { isVoid } from "../room/SeatGone";

const REFRESH_MS = 20_000;
const GONE = ["no_room", "bad_token", "removed", "room_damaged"];

/** What was last heard of each table, which is drawn until there is news. */
const statuses = remembered<Record<string, Status>>("table-statuses", {});

const isFinishedDaily = ({ daily }: Status) =>
  !!daily && results.value.some((result) => result.daily === daily);

/** Resolves to nothing for a table that is gone, and throws if that cannot be told. */
export async function statusOf(code: string): Promise<Status | undefined> {
  const token = tokens.value[code];
  if (!token) return;
  try {
    const status = await api<Status>(`rooms/${code}/status`, { token });
    // Only so many tokens are kept, and a daily deal that is in the record needs none.
    if (isFinishedDaily(status)) forget(code);
    const current = Object.entries(statuses.value).filter(([other]) => other in tokens.value);
    statuses.value = { ...Object.fromEntries(current), [code]: status };
    return status;
  } catch (failure) {
    if (!(failure instanceof Failure && GONE.includes(failure.message))) throw failure;
    if (isVoid(failure)) forget(code);
  }
}

/** The tables that this device has a place at: first those that wait for it, then the latest. */
export function useTables(): Status[] {
  useEffect(() => {
    const refresh = () => {
      if (document.hidden) return;
      const codes = Object.keys(tokens.value).filter((place) => !place.includes("/"));
      // A table that cannot be reached just now stays listed as it was.
      for (const code of codes) if (!isBroken(code)) statusOf(code).catch(() => {});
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
