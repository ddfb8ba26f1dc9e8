/** A deal to beat, as the query of a link. The link holds all of it, so no server is needed. */

import * as v from "valibot";
import { LEVELS, type Level, MAX_NAME, MAX_PLAYERS } from "../protocol";
import { readQuery, sameRules, writeQuery } from "./rulesQuery";
import { typeable } from "./typeable";

export interface Challenge {
  /** Who sent it, where they came, and whether they had a hint or an undo. */
  name: string;
  place: number;
  helped: boolean;
  seat: number;
  /** The other seats, in order. */
  bots: Level[];
  rules: object;
  rulesName: string;
  /** The cards and the dealer, which only the service reads. */
  deal: string;
}

const NUMBER = v.pipe(v.string(), v.regex(/^\d\d?$/), v.transform(Number));
const QUERY = v.pipe(
  v.object({
    name: v.string(),
    place: NUMBER,
    helped: v.optional(v.string()),
    seat: NUMBER,
    bots: v.pipe(
      v.string(),
      v.transform((text) => text.split(".")),
      v.array(v.picklist(LEVELS)),
      v.maxLength(MAX_PLAYERS - 1),
    ),
    rules: v.optional(v.string(), ""),
    deal: v.pipe(v.string(), v.regex(/^\w{53,1000}$/)),
  }),
  v.check(({ place, seat, bots }) => place >= 1 && Math.max(place - 1, seat) <= bots.length),
);

/** The deal comes last, so that a link that is cut short anywhere has no whole pack. */
export function writeChallenge(challenge: Challenge): string {
  const { name, place, helped, seat, bots, rules, rulesName, deal } = challenge;
  const query = new URLSearchParams({
    name,
    place: String(place),
    ...(helped && { helped: "1" }),
    seat: String(seat),
    bots: bots.join("."),
    ...(!sameRules(rules, {}) && { rules: writeQuery(rules, rulesName) }),
    deal,
  });
  return String(query);
}

/** Returns null if the query is damaged. The service checks the rules and the cards. */
export function readChallenge(query: string): Challenge | null {
  const { success, output } = v.safeParse(QUERY, Object.fromEntries(new URLSearchParams(query)));
  const named = success && (output.rules ? readQuery(output.rules) : { rules: {}, name: "" });
  if (!named) return null;
  return {
    ...output,
    name: typeable(output.name, MAX_NAME),
    helped: !!output.helped,
    rules: named.rules,
    rulesName: typeable(named.name, 60),
  };
}
