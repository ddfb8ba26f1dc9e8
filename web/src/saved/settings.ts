import { computed, effect } from "@preact/signals";
import * as v from "valibot";
import { LANGUAGES, loadLanguage } from "../base/language";
import { setMuted } from "../base/sound";
import { STAYING_AWAKE_IS_HARMLESS } from "../base/ui/awake";
import { media } from "../base/ui/media";
import { personal } from "./people";

export const THEMES = ["auto", "light", "dark"] as const;

const toggle = (name: string, initial = false) => personal(name, v.boolean(), initial);

export const theme = personal("theme", v.picklist(THEMES), "auto");
export const fourColour = toggle("four_colour");
export const muted = toggle("muted");
export const lessMotion = toggle("less_motion");
export const vibrateOnTurn = toggle("vibrate");
export const playOnlyMove = toggle("only_move");
export const wildLast = toggle("wild_last");
export const botsReact = toggle("bots_react", true);
export const keepAwake = toggle("keep_awake", STAYING_AWAKE_IS_HARMLESS);
const chosenLanguage = personal<string | null>(
  "language",
  v.picklist(Object.keys(LANGUAGES)),
  null,
);

export async function setLanguage(code: string): Promise<void> {
  await loadLanguage(code);
  chosenLanguage.value = code;
}

/** Shows the page in the language of the person who is playing, and follows a change of person. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => {
    effect(() => void loadLanguage(chosenLanguage.value).then(resolve, () => {}));
  });
}

effect(() => setMuted(muted.value));

const systemDark = media("(prefers-color-scheme: dark)");
const systemStill = media("(prefers-reduced-motion: reduce)");

/** True when the system or the player asks for less movement. */
export const reducedMotion = computed(() => lessMotion.value || systemStill.value);

effect(() => {
  const { dataset } = document.documentElement;
  const system = systemDark.value ? "dark" : "light";
  dataset.theme = theme.value === "auto" ? system : theme.value;
  dataset.pack = fourColour.value ? "four" : "two";
  dataset.motion = reducedMotion.value ? "reduced" : "full";
});
