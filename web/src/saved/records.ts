import { remembered } from "./remembered";
import { results } from "./results";

export const RECENT_GAMES = 10;
/** A usual record has a few thousand characters, and the browser stores a few million. */
const LONGEST_RECORD = 100_000;

/** The text of the latest games' record files, by the id of their result. */
export const records = remembered<Record<string, string>>("records", {});

/** Keeps the records of recent games, and drops the rest. */
export function addRecords(added: Record<string, string>): void {
  const all = new Map(Object.entries({ ...records.value, ...added }));
  records.value = Object.fromEntries(
    results.value.slice(-RECENT_GAMES).flatMap(({ id }) => {
      const text = all.get(id);
      return text && text.length <= LONGEST_RECORD ? [[id, text]] : [];
    }),
  );
}
