/** What this device knows of each room that it has a token for. */
import { Failure, isTokenDead } from "../connection/Failure";
import type { Status } from "../protocol";
import { api } from "./api";
import { remembered } from "./remembered";
import { results } from "./results";
import { forget, tokens } from "./tokens";

/** The room where this device plays alone against bots. */
export const ownRoom = remembered("own-table", "");

/** Which of the first screen's choices have changed, and have not yet been applied to a room. */
export const unapplied = remembered("unapplied", { rules: false, bots: false });

/** The room of the latest daily deal. It is remembered because a player has only one try. */
export const dailyBegun = remembered("daily", { date: "", code: "" });

/** A game stays shared to its end, so that removing one player does not open the other's hand. */
export const sharedGame = remembered("shared-game", "");

const GONE = ["no_room", "bad_token", "removed", "room_damaged"];

/** Each room's last known status, which is shown until a newer one arrives. */
export const statuses = remembered<Record<string, Status>>("table-statuses", {});

export const isFinishedDaily = ({ daily }: Status) =>
  !!daily && results.value.some((result) => result.daily === daily);

/** Resolves to undefined if the room is gone, and throws if the service cannot be reached. */
export async function statusOf(code: string): Promise<Status | undefined> {
  const token = tokens.value[code];
  if (!token) return;
  try {
    const status = await api<Status>(`rooms/${code}/status`, { token });
    // The number of tokens is limited, and a daily deal whose result is saved needs none.
    if (isFinishedDaily(status)) forget(code);
    const current = Object.entries(statuses.value).filter(([other]) => other in tokens.value);
    statuses.value = { ...Object.fromEntries(current), [code]: status };
    return status;
  } catch (failure) {
    if (!(failure instanceof Failure && GONE.includes(failure.message))) throw failure;
    if (isTokenDead(failure)) forget(code);
  }
}
