import * as v from "valibot";
import { t } from "../base/language";
import { LEVELS, type Level, MAX_PLAYERS, SPEEDS } from "../protocol";
import { personal } from "./people";

/** The levels that the page offers, easiest first. */
export const OFFERED_LEVELS: readonly Level[] = ["beginner", "lowest", "tactician", "expert"];

export function levelChoices() {
  return OFFERED_LEVELS.map((value) => ({ value, label: t(`level-${value}`) }));
}

/** The bots of this person's next game alone. Their own table and the first screen share them. */
export const myBots = personal<Level[]>(
  "bots",
  v.pipe(v.array(v.picklist(LEVELS)), v.minLength(1), v.maxLength(MAX_PLAYERS - 1)),
  ["beginner", "beginner"],
);

/** The level of a bot that is added. */
export const nextBot = (): Level => myBots.value.at(-1) ?? "beginner";

export const botSpeed = personal("bot_speed", v.picklist(SPEEDS), "normal");

/** The house rules that this person's new rooms start with. `preset` is empty for their own. */
export const myRules = personal<{ rules: object; preset: string }>(
  "rules",
  v.object({ rules: v.looseObject({}), preset: v.string() }),
  { rules: {}, preset: "idiot" },
);

/** True if those were changed on the first screen, and have not been taken to a table yet. */
export const rulesUnapplied = personal("rules_unapplied", v.boolean(), false);
