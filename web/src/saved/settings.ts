import { computed, effect } from "@preact/signals";
import { LANGUAGES, loadLanguage } from "../base/language";
import { setMuted } from "../base/sound";
import { STAYING_AWAKE_IS_HARMLESS } from "../base/ui/awake";
import { media } from "../base/ui/media";
import { oneOf, remembered } from "./remembered";

export const THEMES = ["auto", "light", "dark"] as const;

export const theme = remembered<(typeof THEMES)[number]>("theme", "auto", oneOf(THEMES));
export const fourColour = remembered("four-colour", false);
export const muted = remembered("muted", false);
export const lessMotion = remembered("less-motion", false);
export const vibrateOnTurn = remembered("vibrate", false);
export const playOnlyMove = remembered("only-move", false);
export const wildLast = remembered("wild-last", false);
export const keepAwake = remembered("keep-awake", STAYING_AWAKE_IS_HARMLESS);
export const chosenLanguage = remembered<string | null>(
  "language",
  null,
  oneOf(Object.keys(LANGUAGES)),
);

export async function setLanguage(code: string): Promise<void> {
  await loadLanguage(code);
  chosenLanguage.value = code;
}

muted.subscribe(setMuted);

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
