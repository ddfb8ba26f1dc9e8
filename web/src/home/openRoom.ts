import { admit } from "../connection/tickets";
import { t } from "../language";
import type { Level } from "../protocol";
import { dealOnArrival } from "../room/Room";
import { go } from "../route";
import { botSpeed, myName } from "./choices";

/** Makes a room and goes there. With `bots`, the cards are dealt at once. */
export async function openRoom(bots: Level[], rules: object): Promise<void> {
  const name = myName.value.trim() || t("default-name");
  const settings = { speed: botSpeed.value };
  const code = await admit("rooms", { name, bots, rules, settings });
  if (bots.length) dealOnArrival.value = code;
  go(code);
}
