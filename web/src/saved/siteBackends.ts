/** `#backends` in the site, where games run in the browser and there may be a server too. */
import { route } from "../base/route";
import type { Backend, Use } from "../connection/Backend";
import { type DeviceMemory, deviceBackend, running } from "../connection/device/backend";
import { fault } from "../connection/device/status";
import { Failure } from "../connection/Failure";
import { network } from "../connection/network";
import { lastState, rememberState } from "./lastState";
import { config } from "./siteConfig";
import { tableAt } from "./tables";

// The usual limit protects a server from strangers, and a device has none.
const ROOMS_PER_HOUR = 1_000_000;

const memory: DeviceMemory = {
  options: () => ({ bot_delay: config.peek().bot_delay, rooms_per_hour: ROOMS_PER_HOUR }),
  rememberState,
  lastState,
};
const device = deviceBackend(memory);
const noServer: Backend = {
  ...device,
  request: () => Promise.reject(new Failure({ code: "needs_server" })),
};

/** Starts the worker unless it is running. A failure shows in `fault`. */
export const startWorker = () => void running(memory).catch(() => {});
/** Whether there is a server, for games with friends on other devices. */
export const hasServer = () => config.value.server;
/** Whether games can run on this device. */
export const hasDevice = () => !hasServer() || fault.value !== "too_old";

const onDevice = (code: string) => !hasServer() || !!tableAt(code)?.onDevice;

/** A guest in a server's room needs only the server, and so is spared the download. */
export function needsDevice(): boolean {
  const here = route.value;
  return hasDevice() && (here.screen !== "room" || onDevice(here.code));
}

export function backendFor(use: Use): Backend {
  if (use === "friends") return hasServer() ? network : noServer;
  return (use === "one-device" ? needsDevice() : onDevice(use.room)) ? device : network;
}
