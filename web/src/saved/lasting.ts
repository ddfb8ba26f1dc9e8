/** Whether what the device stores is safe. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { ofDevice } from "./store";

export { notSaving } from "./store";

/** Whether the browser has promised to delete nothing, once it has answered. Plain HTTP cannot. */
export const storageLasts = signal<boolean | undefined>(undefined);

/** True once the player has been told that it may not. */
export const toldOfLoss = ofDevice("told_of_loss", v.boolean(), false);

const inApp = matchMedia("(display-mode: standalone)").matches;

/** True once the player has been told, here in a tab or in the app, that it needs no internet. */
export const toldOffline = ofDevice(`told_offline${inApp ? "_in_app" : ""}`, v.boolean(), false);

let asked = false;

export async function askToKeepStorage(): Promise<void> {
  if (asked) return;
  asked = true;
  storageLasts.value = !!(await navigator.storage?.persist?.().catch(() => false));
}
