import { t } from "../base/language";
import { FACES, type Face, type Level, MAX_PLAYERS, SPEEDS, type Speed } from "../protocol";
import { oneOf, remembered } from "./remembered";

/** The levels that the page offers, easiest first. */
export const OFFERED_LEVELS: readonly Level[] = ["beginner", "lowest", "tactician", "expert"];

export function levelChoices() {
  return OFFERED_LEVELS.map((value) => ({ value, label: t(`level-${value}`) }));
}

export const myName = remembered("name", "");
export const myFace = remembered<Face | null>("face", null, oneOf(FACES));
export const botLevel = remembered<Level>("bot-level", "beginner", oneOf(OFFERED_LEVELS));
export const botSpeed = remembered<Speed>("bot-speed", "normal", oneOf(SPEEDS));
export const botCount = remembered(
  "bot-count",
  2,
  (count) => Number.isInteger(count) && Number(count) >= 1 && Number(count) < MAX_PLAYERS,
);

/** The house rules that this device's new rooms start with. `preset` is empty for custom rules. */
export const myRules = remembered<{ rules: object; preset: string }>("rules", {
  rules: {},
  preset: "idiot",
});
