import { signal } from "@preact/signals";
import { admit } from "../connection/tokens";
import { botSpeed, myFace, myName } from "../gameChoices";
import { t } from "../language";
import type { Level } from "../protocol";
import { go } from "../route";

/** A room just made for a game against bots, which has no use for a lobby. */
export const dealOnConnect = signal("");

interface Wanted {
  bots?: Level[];
  rules?: object;
  /** The date of a daily deal, which brings its own bots and rules. */
  daily?: string;
}

/** Makes a room, goes there and returns its code. With bots, the cards are dealt at once. */
export async function openRoom(wanted: Wanted): Promise<string> {
  const name = myName.value.trim() || t("default-name");
  const body = { name, face: myFace.value, settings: { speed: botSpeed.value }, ...wanted };
  const againstBots = !!wanted.daily || !!wanted.bots?.length;
  const code = await admit("rooms", body, { purpose: againstBots ? "one-device" : "friends" });
  if (againstBots) dealOnConnect.value = code;
  go(code);
  return code;
}
