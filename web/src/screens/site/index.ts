/** `#site` in the site, where games run in the browser. `absent.ts` is the served page's. */

import { effect } from "@preact/signals";
import { lazy } from "../../base/ui";
import { watchForUpdates } from "../../connection/device/offline";
import { fault } from "../../connection/device/status";
import { needsDevice, startWorker } from "../../saved/siteBackends";
import { loadConfig } from "../../saved/siteConfig";
import { protectPairings } from "./amongPhones";

export { DeviceNotes, GameNightNote } from "./DeviceNotes";
export { DeviceStatus } from "./DeviceStatus";

const phones = () => import("../phones");
export const InvitePhones = lazy(async () => (await phones()).InvitePhones);
export const JoinPhone = lazy(async () => (await phones()).JoinPhone);
export const PhoneAway = lazy(async () => (await phones()).PhoneAway);

/** Starts the worker at once if it is cached, and otherwise after the first screen is drawn. */
export async function startDevice(drawFirstScreen: (after: Promise<void>) => Promise<void>) {
  const cached = Boolean(navigator.serviceWorker?.controller);
  const loading = loadConfig();
  const drawn = drawFirstScreen(cached ? Promise.resolve() : loading);
  if (!cached) await drawn;
  watchForUpdates();
  protectPairings();
  addEventListener("online", () => fault.peek() && startWorker());
  effect(() => {
    if (needsDevice() && !fault.peek()) queueMicrotask(startWorker);
  });
}
