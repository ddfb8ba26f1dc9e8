/** Each person's finished games. Streaks and the shelf of hats are worked out from these. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { isDate } from "../base/dates";
import { HATS, LEVELS, type Level } from "../protocol";
import { choiceEntries, me, personal } from "./people";
import { checkedEntries, type Entry, rawEntries, readValue } from "./store";

const LATEST_TIME = 8.64e15;
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

export const RESULT = v.pipe(
  v.object({
    /** The room's code and the number of the deal, as in `BCDFGH-3`. */
    id: v.string(),
    /** When the game ended, in milliseconds since 1970. */
    at: v.pipe(COUNT, v.maxValue(LATEST_TIME)),
    players: COUNT,
    seat: COUNT,
    /** By seat: each player's id in the room, name and face. An older result has only faces. */
    ids: v.optional(v.array(v.string())),
    names: v.optional(v.array(v.string())),
    faces: v.array(v.nullable(v.string())),
    /** By seat: the weakest level that a bot had in the game, or null for a person. */
    bots: v.optional(v.array(v.nullable(v.picklist(LEVELS))), []),
    /** From 1. The last is the idiot. */
    place: COUNT,
    /** The hat that the idiot was crowned with, whoever that was. */
    hat: v.picklist(HATS),
    /** True if this person used a hint or an undo. */
    helped: v.optional(v.boolean()),
    /** The date of a daily deal. It is `late` if it does not count as that day's try. */
    daily: v.optional(v.pipe(v.string(), v.check(isDate))),
    late: v.optional(v.boolean()),
    /** The cards and the dealer, as the service writes them for a link. */
    deal: v.optional(v.string()),
    /** True if the deal came from a link. */
    challenge: v.optional(v.boolean()),
  }),
  v.check(({ place, players, seat }) => place >= 1 && place <= players && seat < players),
);

export type GameResult = v.InferOutput<typeof RESULT>;

export const resultsOf = (person: string) => `results/${person}`;
export const recordsOf = (person: string) => `records/${person}`;

/** This is known at once, where the results themselves must be read. */
export const hasResults = personal("has_results", v.boolean(), false);

const checkedResults = checkedEntries(RESULT);

/** What can change in a room after its games are copied: its struck deals, and its names by id. */
const CORRECTIONS = v.object({
  struck: v.array(COUNT),
  names: v.record(v.string(), v.string()),
});

const checkedCorrections = checkedEntries(CORRECTIONS);
const corrections = computed(() => checkedCorrections(rawEntries("corrections")));

/** The entry that keeps a room's corrections, unless they are known. It outlives the table's. */
export function correctionEntries(code: string, value: v.InferOutput<typeof CORRECTIONS>): Entry[] {
  const known = corrections.peek().get(code) ?? { struck: [], names: {} };
  const same = JSON.stringify(known) === JSON.stringify(value);
  return same ? [] : [{ folder: "corrections", name: code, value }];
}

function corrected(result: GameResult): GameResult[] {
  const [code = "", deal] = result.id.split("-");
  const { struck = [], names = {} } = corrections.value.get(code) ?? {};
  if (struck.includes(Number(deal))) return [];
  const byId = new Map(Object.entries(names));
  const present = result.names?.map((name, seat) => byId.get(result.ids?.[seat] ?? "") ?? name);
  return [present ? { ...result, names: present } : result];
}

/** The results that stand, oldest first, with everyone under their present name. */
export const inOrder = (entries: ReadonlyMap<string, unknown>) =>
  [...checkedResults(entries).values()].flatMap(corrected).sort((a, b) => a.at - b.at);

/** The results of the person who is playing, oldest first. It is undefined while they are read. */
export const myResults = computed(() => {
  const entries = rawEntries(resultsOf(me.value));
  return entries && inOrder(entries);
});

/** The entries that keep a result, and the text of its record if there is one. */
export function resultEntries(person: string, result: GameResult, record?: string): Entry[] {
  return [
    { folder: resultsOf(person), name: result.id, value: result },
    ...(record ? [{ folder: recordsOf(person), name: result.id, value: record }] : []),
    ...choiceEntries(person, { has_results: true }),
  ];
}

/** The text of a result's record, with the names that the result has. */
export function withNames(record: string, { names }: GameResult): string {
  try {
    return names ? JSON.stringify({ ...JSON.parse(record), names }) : record;
  } catch {
    // The service says what is wrong with a damaged record when it is opened.
    return record;
  }
}

export async function myRecord(result: GameResult): Promise<string | undefined> {
  const text = await readValue(recordsOf(me.value), result.id);
  return typeof text === "string" ? withNames(text, result) : undefined;
}

export const wasIdiot = ({ place, players }: Pick<GameResult, "place" | "players">) =>
  place === players;

/** The hardest bot of a game alone, or null for a game with other people. */
export function levelOf({ bots }: GameResult): Level | null {
  const alone = bots.filter((bot) => !bot).length === 1;
  return (alone && LEVELS.filter((level) => bots.includes(level)).at(-1)) || null;
}

/**
 * A streak is games in a row without the hat. A game with help neither adds to it nor ends it, and
 * nor does a deal from a link or from a past day, whose cards the player may know.
 */
export function tally(games: GameResult[]) {
  let [streak, best] = [0, 0];
  for (const game of games) {
    if (game.helped || game.challenge || game.late) continue;
    streak = wasIdiot(game) ? 0 : streak + 1;
    best = Math.max(best, streak);
  }
  return { games: games.length, hats: games.filter(wasIdiot).length, streak, best };
}
