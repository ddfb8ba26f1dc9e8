/** The service on this device, as a `Backend`. A worker that dies is started again. */

import { language } from "../../base/language";
import type { StateMessage } from "../../protocol";
import { CLOSE, type ServerMessage } from "../../protocol";
import type { Backend } from "../Backend";
import { Failure } from "../Failure";
import type { Fault } from "../worker/messages";
import { keepOffline } from "./offline";

import { PythonWorker, type Reply } from "./PythonWorker";
import { fault, progress } from "./status";

/** What the device's backend needs from the page's stored data. */
export interface DeviceMemory {
  /** The service's `Options`. */
  options(): object;
  rememberState(state: StateMessage): void;
  lastState(code: string): StateMessage | null;
}

let current: PythonWorker | undefined;

/** The worker, once it is ready. This starts one if none is running. Throws a `Failure`. */
export async function running(memory: DeviceMemory): Promise<PythonWorker> {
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
    return worker;
  } catch (code) {
    fault.value = code as Fault;
    throw new Failure({ code: code as Fault });
  } finally {
    progress.value = null;
  }
}

/** Resolves to null if no answer came in time. The time counts from when the worker is ready. */
async function ask(
  memory: DeviceMemory,
  path: string,
  body: object | undefined,
  timeoutMs: number,
) {
  const sent = body instanceof Blob ? body : new Blob([body ? JSON.stringify(body) : ""]);
  const bytes = new Uint8Array(await sent.arrayBuffer());
  const worker = await running(memory);
  return new Promise<Reply | null>((resolve) => {
    const settle = (reply: Reply | null) => {
      clearTimeout(timer);
      worker.forget(id);
      resolve(reply);
    };
    const id = worker.listen(settle);
    const timer = setTimeout(() => settle(null), timeoutMs);
    const asked = { method: body ? "POST" : "GET", path: `api/${path}`, body: bytes };
    worker.post({ type: "request", id, ...asked, language: language.peek() });
  });
}

export const deviceBackend = (memory: DeviceMemory): Backend => ({
  canInvite: false,
  canDrop: false,
  canExport: false,
  isBroken: () => !!fault.peek(),

  async request(path, body, timeoutMs) {
    let reply = await ask(memory, path, body, timeoutMs);
    // It is safe to repeat any request, because one that opens a room has a key.
    if (reply?.type === "stopped") reply = await ask(memory, path, body, timeoutMs);
    if (reply?.type !== "response") throw new Failure({ code: "device_stopped" });
    const answer = JSON.parse(reply.body);
    if (reply.status !== 200) throw new Failure(answer ?? { code: "device_stopped" });
    return answer;
  },

  connect(room, listener) {
    let open: { worker: PythonWorker; id: number } | undefined;
    let closed = false;
    const onReply = (reply: Reply) => {
      if (reply.type === "closed") listener.onClose(reply.code, reply.reason);
      else if (reply.type !== "message") listener.onClose(CLOSE.RESTARTING, "");
      else {
        const message: ServerMessage = JSON.parse(reply.text);
        listener.onMessage(message);
        if (message.type === "state") memory.rememberState(message);
      }
    };
    const join = (worker: PythonWorker) => {
      if (closed || open) return;
      open = { worker, id: worker.listen(onReply) };
      worker.post({ type: "connect", id: open.id, room });
      listener.onOpen();
    };
    // `RoomSocket` retries for ever, so after a fault only the player's Try again restarts the
    // worker.
    const stop = fault.subscribe((now) => {
      if (!now) running(memory).then(join, () => {});
    });
    return {
      send: (message) =>
        open?.worker.post({ type: "send", id: open.id, text: JSON.stringify(message) }),
      close() {
        closed = true;
        stop();
        open?.worker.forget(open.id);
        open?.worker.post({ type: "close", id: open.id });
      },
    };
  },

  lastState: (code) => (current && progress.peek() === null ? null : memory.lastState(code)),
});
