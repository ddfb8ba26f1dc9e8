import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import { t } from "../base/language";
import { LADDER, LEVELS, type Level, MAX_PLAYERS, SPEEDS } from "../protocol";
import { characterAt, climbKnown, myClimb } from "./climb";
import { personal } from "./people";

export function levelChoices() {
  return LADDER.map(({ level }) => ({ value: level, label: t(`level-${level}`) }));
}

const chosenBots = personal<Level[]>(
  "bots",
  v.pipe(v.array(v.picklist(LEVELS)), v.minLength(1), v.maxLength(MAX_PLAYERS - 1)),
  ["beginner"],
);
const heightWhenChosen = personal("bots_height", v.number(), 0);

/**
 * The bots of this person's next game alone, which their own table and the first screen share.
 * A step up the ladder brings the next opponent, until they choose again.
 */
export const myBots = computed(() => {
  const height = myClimb.value?.height ?? 0;
  const stepped = height > heightWhenChosen.value;
  return stepped ? chosenBots.value.map(() => characterAt(height).level) : chosenBots.value;
});

/** As `myBots`, once the results that they depend on have been read. */
export const botsToDeal = () => climbKnown().then(() => myBots.value);

export async function chooseBots(bots: Level[]): Promise<void> {
  const { height } = myClimb.value ?? (await climbKnown());
  batch(() => {
    chosenBots.value = bots;
    heightWhenChosen.value = height;
  });
}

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
