/** `#device` in the site, where games run in the browser. `absent.ts` is the served page's. */

import { effect } from "@preact/signals";
import type { Backend } from "../connection/Backend";
import type { Purpose } from "../connection/backends";
import { Failure } from "../connection/Failure";
import { route } from "../route";
import { device, running } from "./backend";
import { config, loadConfig } from "./config";
import { watchForUpdates } from "./offline";
import { isDeviceRoom } from "./rooms";
import { fault } from "./status";

export { DeviceNotes, GameNightNote } from "./DeviceNotes";
export { DeviceStatus } from "./DeviceStatus";

/** Whether there is a server, for games with friends on other devices. */
export const hasServer = () => config.value.server;

/** Whether games can run on this device. */
export const hasDevice = () => !hasServer() || fault.value !== "too_old";

/** Whether a room lives on this device, where nobody else can reach it. */
export const onDevice = (code: string) => !hasServer() || isDeviceRoom(code);

/** Whether asking after a room would start the device again, and bring back its complaint. */
export const isBroken = (code: string) => onDevice(code) && !!fault.peek();

/** A guest at a game night needs only the server, and so is spared the download. */
function needsDevice(): boolean {
  const here = route.value;
  return hasDevice() && (here.screen !== "room" || onDevice(here.code));
}

const noServer: Backend = {
  ...device,
  request: () => Promise.reject(new Failure({ code: "needs_server" })),
};

/** Undefined for what is the server's to do. */
export function deviceFor(purpose: Purpose): Backend | undefined {
  if (purpose === "friends") return hasServer() ? undefined : noServer;
  return (purpose === "one-device" ? needsDevice() : onDevice(purpose.room)) ? device : undefined;
}

/** Starts the worker: at once if it is on the device, and else behind the first screen. */
export async function startDevice(drawFirstScreen: (after: Promise<void>) => Promise<void>) {
  const cached = Boolean(navigator.serviceWorker?.controller);
  const loading = loadConfig();
  const drawn = drawFirstScreen(cached ? Promise.resolve() : loading);
  if (!cached) await drawn;
  watchForUpdates();
  addEventListener("online", () => fault.peek() && running().catch(() => {}));
  effect(() => {
    if (needsDevice() && !fault.peek()) queueMicrotask(() => running().catch(() => {}));
  });
}
