/** What this device knows of each room that it has a token for. */
import { Failure, isVoid } from "../connection/Failure";
import type { Status } from "../protocol";
import { api } from "./api";
import { remembered } from "./remembered";
import { results } from "./results";
import { forget, tokens } from "./tokens";

/** The room where this device plays alone against bots. */
export const ownTable = remembered("own-table", "");

/** What has been changed on the first screen, and not yet taken to a table. */
export const unapplied = remembered("unapplied", { rules: false, bots: false });

/** The room of the latest daily deal begun here, since there is only one try. */
export const dailyBegun = remembered("daily", { date: "", code: "" });

/** A game stays shared to its end, so that removing one player does not open the other's hand. */
export const sharedGame = remembered("shared-game", "");

const GONE = ["no_room", "bad_token", "removed", "room_damaged"];

/** What was last heard of each table, which is drawn until there is news. */
export const statuses = remembered<Record<string, Status>>("table-statuses", {});

export const isFinishedDaily = ({ daily }: Status) =>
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
