import { signal } from "@preact/signals";
import { t } from "../base/language";
import { go } from "../base/route";
import type { Level } from "../protocol";
import { admit } from "../saved/api";
import { botSpeed, myFace, myName } from "../saved/gameChoices";

/** The code of a new room for a game against bots, which is dealt without showing the lobby. */
export const dealOnConnect = signal("");

interface Wanted {
  bots?: Level[];
  rules?: object;
  /** The date of a daily deal, which brings its own bots and rules. */
  daily?: string;
  /** True if the players will pass this device round. */
  oneDevice?: boolean;
}

/** Makes a room, goes there and returns its code. With bots, the cards are dealt at once. */
export async function openRoom({ oneDevice, ...wanted }: Wanted): Promise<string> {
  const name = myName.value.trim() || t("default-name");
  const body = { name, face: myFace.value, settings: { speed: botSpeed.value }, ...wanted };
  const againstBots = !!wanted.daily || !!wanted.bots?.length;
  const purpose = againstBots || oneDevice ? "one-device" : "friends";
  const code = await admit("rooms", body, { purpose });
  if (againstBots) dealOnConnect.value = code;
  go(code);
  return code;
}
