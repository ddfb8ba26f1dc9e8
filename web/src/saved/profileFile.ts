/** The profile as a file, to carry to another device. */

import type { Signal } from "@preact/signals";
import { Failure } from "../connection/Failure";
import { FACES, MAX_NAME } from "../protocol";
import { myFace, myName } from "./gameChoices";
import { keepAlso, keptRules } from "./keptRules";
import { addRecords, records } from "./records";
import { addResults, isResult, results } from "./results";
import {
  fourColour,
  lessMotion,
  muted,
  playOnlyMove,
  THEMES,
  theme,
  vibrateOnTurn,
  wildLast,
} from "./settings";

const FORMAT = "idiot-profile";
const VERSION = 1;
const MOST_BYTES = 5_000_000;
const SWITCHES: Record<string, Signal<boolean>> = {
  four_colour: fourColour,
  muted,
  less_motion: lessMotion,
  vibrate: vibrateOnTurn,
  only_move: playOnlyMove,
  wild_last: wildLast,
};

export function profileText(): string {
  const switches = Object.entries(SWITCHES).map(([name, setting]) => [name, setting.value]);
  const profile = {
    format: FORMAT,
    version: VERSION,
    name: myName.value,
    face: myFace.value,
    settings: { theme: theme.value, ...Object.fromEntries(switches) },
    house_rules: keptRules.value,
    results: results.value,
    records: records.value,
  };
  return `${JSON.stringify(profile, null, 1)}\n`;
}

async function parse(file: Blob) {
  if (file.size > MOST_BYTES) throw new Failure({ code: "profile_too_big" });
  // Unlike `Blob.text`, a reader follows the byte-order mark of a file saved as UTF-16.
  const text = await new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new Failure({ code: text.includes(FORMAT) ? "profile_damaged" : "profile_foreign" });
  }
}

/**
 * Adds a file's games and rules, and takes its name, face and settings. A bad file changes nothing.
 */
export async function loadProfile(file: Blob): Promise<void> {
  const profile = await parse(file);
  if (profile.format !== FORMAT) throw new Failure({ code: "profile_foreign" });
  if (profile.version > VERSION) throw new Failure({ code: "profile_newer" });
  const [settings, texts] = [Object(profile.settings), Object(profile.records)];
  const houseRules = profile.house_rules ?? [];
  const valid =
    Array.isArray(houseRules) &&
    houseRules.every(
      (kept) => typeof kept?.name === "string" && kept.rules?.powers instanceof Object,
    ) &&
    typeof profile.name === "string" &&
    Array.isArray(profile.results) &&
    profile.results.every(isResult) &&
    Object.values(texts).every((text) => typeof text === "string");
  if (!valid) throw new Failure({ code: "profile_damaged" });

  addResults(profile.results);
  addRecords(texts);
  for (const kept of houseRules) keepAlso(kept);
  if (profile.name) myName.value = [...profile.name].slice(0, MAX_NAME).join("");
  if (FACES.includes(profile.face)) myFace.value = profile.face;
  if (THEMES.includes(settings.theme)) theme.value = settings.theme;
  for (const [name, setting] of Object.entries(SWITCHES)) {
    if (typeof settings[name] === "boolean") setting.value = settings[name];
  }
}
