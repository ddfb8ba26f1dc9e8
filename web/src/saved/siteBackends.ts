/** `#backends` in the site, where games run in the browser and there may be a server too. */
import { route } from "../base/route";
import type { Backend, Use } from "../connection/Backend";
import { type DeviceMemory, deviceBackend, running } from "../connection/device/backend";
import { fault } from "../connection/device/status";
import { Failure } from "../connection/Failure";
import { network } from "../connection/network";
import { guestBackend, hosts } from "../connection/phones/guest";
import { lastState, rememberState } from "./lastState";
import { config } from "./siteConfig";
import { isOnAnotherPhone, tableAt } from "./tables";

// The usual limit protects a server from strangers, and a device has none.
const ROOMS_PER_HOUR = 1_000_000;

const memory: DeviceMemory = {
  options: () => ({
    bot_delay: config.peek().bot_delay,
    rooms_per_hour: ROOMS_PER_HOUR,
    on_a_phone: true,
  }),
  rememberState,
  lastState,
};
const device = deviceBackend(memory);
const hosting: Backend = { ...device, canInvite: true };
const noServer: Backend = {
  ...device,
  request: () => Promise.reject(new Failure({ code: "needs_server" })),
};

export const workerPort = () => running(memory);
/** Starts the worker unless it is running. A failure shows in `fault`. */
export const startWorker = () => void workerPort().catch(() => {});
/** Whether there is a server, for games with friends on other devices. */
export const hasServer = () => config.value.server;
/** Whether games can run on this device. */
export const hasDevice = () => !hasServer() || fault.value !== "too_old";

/** Whether this page can pair with another phone. */
export const hasPairing = (): boolean => true;

/** True for a table on another phone, which this page has no link to. */
export const needsPairing = (room: string) => isOnAnotherPhone(tableAt(room)) && !hosts.value[room];

function backendOf(room: string): Backend {
  const table = tableAt(room);
  if (table?.paired) return table.onDevice ? hosting : guestBackend(room);
  return !hasServer() || table?.onDevice ? device : network;
}

/** The backend of the room on the screen, if that room is not on this device. */
function visited(): Backend | undefined {
  const here = route.value;
  const backend = here.screen === "room" ? backendOf(here.code) : device;
  return backend === device || backend === hosting ? undefined : backend;
}

/** A guest needs only the server or the host's phone, and so does not wait for the download. */
export const needsDevice = () => hasDevice() && route.value.screen !== "pair" && !visited();

export function backendFor(use: Use): Backend {
  if (typeof use === "object") return backendOf(use.room);
  if (use === "friends") return hasServer() ? network : noServer;
  if (use === "phones") return hosting;
  // A host's phone words the rules for its guests, but takes no files and plays no exercises.
  const there = visited();
  if (there && (there.hasAddress || use === "rules")) return there;
  return hasDevice() ? device : network;
}
