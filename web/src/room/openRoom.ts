import { signal } from "@preact/signals";
import { admit } from "../connection/tokens";
import { botSpeed, myName } from "../gameChoices";
import { t } from "../language";
import type { Level } from "../protocol";
import { go } from "../route";

/** A room just made for a game against bots, which has no use for a lobby. */
export const dealOnConnect = signal("");

/** Makes a room and goes there. With `bots`, the cards are dealt at once. */
export async function openRoom(bots: Level[], rules: object): Promise<void> {
  const name = myName.value.trim() || t("default-name");
  const settings = { speed: botSpeed.value };
  const purpose = bots.length ? "one-device" : "friends";
  const code = await admit("rooms", { name, bots, rules, settings }, { purpose });
  if (bots.length) dealOnConnect.value = code;
  go(code);
}
