/** The rooms that this device has been in. None is dropped, unless the player forgets it. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { isDate } from "../base/dates";
import { LEVELS, STAGES, type Status } from "../protocol";
import { me } from "./people";
import { checkedEntries, type Entry, ofDevice, rawEntries, write } from "./store";

/** What the room last said of itself. The optional parts are missing until it is asked again. */
const STATUS = v.object({
  stage: v.picklist(STAGES),
  names: v.array(v.string()),
  waiting_for: v.array(v.string()),
  your_turn: v.boolean(),
  you: v.optional(v.record(v.string(), v.string())),
  bots: v.optional(v.array(v.picklist(LEVELS))),
  dealt: v.optional(v.number()),
  solo: v.optional(v.boolean()),
});

const TABLE = v.object({
  /** The room's code, or `CODE/tv` for a big screen. */
  key: v.string(),
  /** Missing once the room no longer takes it. */
  token: v.optional(v.string()),
  /** The last token that had a seat or watched. It shows the room who is coming back. */
  earlier: v.optional(v.string()),
  /** Whether the room runs on this device. */
  onDevice: v.boolean(),
  /** True if phones meet here with no server. If it is not on this device, it is on another phone. */
  paired: v.optional(v.boolean()),
  purpose: v.picklist(["alone", "daily", "challenge", "others", "screen"]),
  /** True while the purpose is a guess, for a table that came with none and has not been asked. */
  guessed: v.optional(v.boolean()),
  /** The date of a daily deal, and whether it was begun after that date. */
  date: v.optional(v.pipe(v.string(), v.check(isDate))),
  late: v.optional(v.boolean()),
  /** The query of a challenge's link. */
  challenge: v.optional(v.string()),
  /** The person who came to the table. */
  person: v.string(),
  /** The person behind each of the token's players, by player id. A visitor has none. */
  players: v.optional(v.record(v.string(), v.string()), {}),
  /** When it was last opened, in milliseconds since 1970. */
  used: v.number(),
  /** The number of the last finished game that has been copied into the results. */
  copied: v.optional(v.number(), 0),
  /** True if nothing can happen in the room until this device opens it again. */
  settled: v.optional(v.boolean(), false),
  /** True if the host left from this device. The table is still theirs, and so is still listed. */
  hosted: v.optional(v.boolean()),
  /** True while a forgotten room on this device is waiting to be deleted. */
  forgotten: v.optional(v.boolean(), false),
  /** The rank that a player has chosen to open with, and the game and seat that it is for. */
  opensWith: v.optional(v.object({ game: v.number(), seat: v.number(), rank: v.string() })),
  status: v.optional(STATUS),
});

export type Table = v.InferOutput<typeof TABLE>;
export type NewTable = v.InferInput<typeof TABLE>;
export type Purpose = Pick<Table, "purpose" | "paired" | "guessed" | "date" | "late" | "challenge">;

/** What a room must have been opened for, where that was not written down. */
export function purposeOf({ daily, challenge, solo, bots, dealt }: Status): Purpose {
  if (daily) return { purpose: "daily", date: daily };
  if (challenge) return { purpose: "challenge" };
  // A table for one is dealt at once, so a lobby with bots in it is waiting for friends.
  return { purpose: solo && bots.length > 0 && dealt > 0 ? "alone" : "others" };
}

const checkedTables = checkedEntries(TABLE);
const byKey = computed(() => checkedTables(rawEntries("tables")));

/** Every table, the latest used first. */
export const tables = computed(() =>
  [...byKey.value.values()].filter((table) => !table.forgotten).sort((a, b) => b.used - a.used),
);

export const forgottenTables = () => [...byKey.peek().values()].filter((table) => table.forgotten);

export const isOf = (table: Table, person: string) =>
  table.purpose !== "screen" &&
  (table.person === person || Object.values(table.players).includes(person));

export const isHostedHere = (table?: Table) => !!table?.paired && table.onDevice;
export const isOnAnotherPhone = (table?: Table) => !!table?.paired && !table.onDevice;

/** The tables that the person who is playing can open. */
export const myTables = computed(() =>
  tables.value.filter((table) => (table.token || table.hosted) && isOf(table, me.value)),
);

/** The table where that person plays against bots. One that has ever had a guest is the family's. */
export const isOwnTable = ({ purpose, status }: Table) =>
  purpose === "alone" && status?.solo !== false;

export function tableAt(key: string): Table | undefined {
  const table = byKey.value.get(key);
  return table?.forgotten ? undefined : table;
}

/** The name that the person who is playing last had at this table. Its host may have changed it. */
export function myNameAt({ players, status }: Table): string | undefined {
  return Object.entries(status?.you ?? {}).find(([id]) => players[id] === me.value)?.[1];
}

export const tokenOf = (key: string) => tableAt(key)?.token;
export const earlierToken = (code: string) => tokenOf(code) ?? tableAt(code)?.earlier;

export const tableEntry = (table: NewTable): Entry => ({
  folder: "tables",
  name: table.key,
  value: table,
});

export function updateTable(key: string, changes: Partial<Table>): void {
  const table = tableAt(key);
  const changed = table && { ...table, ...changes };
  if (changed && JSON.stringify(changed) !== JSON.stringify(table)) write([tableEntry(changed)]);
}

/** Notes that this room is on another phone, and has been reached. */
export function keepVisitedTable(key: string): void {
  const table = { key, onDevice: false, paired: true, person: me.value, used: Date.now() };
  if (!tableAt(key)) write([tableEntry({ ...table, purpose: "others" })]);
}

/** Stops using the token, so that the room's link asks how to join. */
export const giveUpToken = (key: string) => updateTable(key, { token: undefined, settled: false });

export const deleting = (key: string): Entry => ({ folder: "tables", name: key, value: undefined });

/** A room on this device must be deleted before its entry is, or it would be given back. */
export const forgetting = (table: Table): Entry =>
  table.onDevice ? tableEntry({ ...table, forgotten: true }) : deleting(table.key);

/** The room whose game was on the screen when the page was closed. Opening it goes back there. */
export const resumeAt = ofDevice("resume_at", v.string(), "");

/** A game stays shared to its end, so that removing one player does not open the other's hand. */
export const sharedGame = ofDevice("shared_game", v.string(), "");
