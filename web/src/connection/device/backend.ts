/** The service on this device, as a `Backend`. A worker that dies is started again. */

import type { ServerMessage, StateMessage } from "../../protocol";
import type { Backend } from "../Backend";
import { Failure } from "../Failure";
import type { Port } from "../Port";
import { answerOf, channelThrough, requestThrough } from "../throughPort";
import type { Fault } from "../worker/messages";
import { keepOffline } from "./offline";
import { PythonWorker } from "./PythonWorker";
import { fault, progress } from "./status";

/** What the device's backend needs from the page's stored data. */
export interface DeviceMemory {
  /** The service's `Options`. */
  options(): object;
  rememberState(state: StateMessage): void;
  lastState(code: string): StateMessage | null;
}

let current: PythonWorker | undefined;

/** The worker's port, once it is ready. This starts one if none is running. Throws a `Failure`. */
export async function running(memory: DeviceMemory): Promise<Port> {
  if (fault.peek() === "too_old") throw new Failure({ code: "too_old" });
  if (!current || current.stopped) {
    current = new PythonWorker(memory.options());
    progress.value = 0;
    fault.value = null;
  }
  const worker = current;
  try {
    await worker.ready;
    // The service worker finds the runtime in the browser's cache now, and so fetches it only once.
    keepOffline();
    return worker.port;
  } catch (code) {
    fault.value = code as Fault;
    throw new Failure({ code: code as Fault });
  } finally {
    progress.value = null;
  }
}

export const deviceBackend = (memory: DeviceMemory): Backend => ({
  canInvite: false,
  hasAddress: false,
  canDrop: false,
  isBroken: () => !!fault.peek(),

  async request(path, body, timeoutMs) {
    // The time counts from when the worker is ready.
    const ask = async () => requestThrough(await running(memory), path, body, timeoutMs);
    const reply = await ask();
    // It is safe to repeat any request, because one that opens a room has a key.
    return answerOf(reply?.type === "stopped" ? await ask() : reply, "device_stopped");
  },

  connect(room, listener) {
    // `RoomSocket` retries for ever, so after a fault only the player's Try again restarts the
    // worker.
    const watch = (found: (port: Port) => void) =>
      fault.subscribe((now) => {
        if (!now) running(memory).then(found, () => {});
      });
    const onMessage = (message: ServerMessage) => {
      listener.onMessage(message);
      if (message.type === "state") memory.rememberState(message);
    };
    return channelThrough(watch, room, { ...listener, onMessage });
  },

  lastState: (code) => (current && progress.peek() === null ? null : memory.lastState(code)),
});
