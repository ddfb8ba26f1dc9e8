/** The service on this device, as a `Backend`. A worker that dies is started again. */

import type { Backend } from "../connection/Backend";
import { Failure } from "../connection/Failure";
import { language } from "../language";
import { CLOSE, type ServerMessage } from "../protocol";
import type { Fault } from "../worker/messages";
import { config } from "./config";
import { keepOffline } from "./offline";
import { PythonWorker, type Reply } from "./PythonWorker";
import { addRoom, lastState, rememberState, wantedRooms } from "./rooms";
import { fault, progress } from "./status";

// The limit is there to protect a server from strangers.
const ROOMS_PER_HOUR = 1_000_000;

let current: PythonWorker | undefined;

/** The worker, once it is ready. This starts one if none is running. Throws a `Failure`. */
export async function running(): Promise<PythonWorker> {
  if (fault.peek() === "too_old") throw new Failure({ code: "too_old" });
  if (!current || current.stopped) {
    const options = { bot_delay: config.peek().bot_delay, rooms_per_hour: ROOMS_PER_HOUR };
    current = new PythonWorker({ options, wanted: wantedRooms() });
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

/** Null if no answer came in time, which is counted from when the worker is ready. */
async function ask(path: string, body: object | undefined, timeoutMs: number) {
  const sent = body instanceof Blob ? body : new Blob([body ? JSON.stringify(body) : ""]);
  const bytes = new Uint8Array(await sent.arrayBuffer());
  const worker = await running();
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

export const device: Backend = {
  async request(path, body, timeoutMs) {
    let reply = await ask(path, body, timeoutMs);
    // Any request may be repeated: one that opens a room has a key.
    if (reply?.type === "stopped") reply = await ask(path, body, timeoutMs);
    if (reply?.type !== "response") throw new Failure({ code: "device_stopped" });
    const answer = JSON.parse(reply.body);
    if (reply.status !== 200) throw new Failure(answer ?? { code: "device_stopped" });
    if (answer?.room && answer.token) addRoom(answer.room);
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
        if (message.type === "state") rememberState(message);
      }
    };
    const join = (worker: PythonWorker) => {
      if (closed || open) return;
      open = { worker, id: worker.listen(onReply) };
      worker.post({ type: "connect", id: open.id, room });
      listener.onOpen();
    };
    // A socket retries without end, so after a fault it waits for the player's Try again.
    const stop = fault.subscribe((now) => {
      if (!now) running().then(join, () => {});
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

  lastState: (code) => (current && progress.peek() === null ? null : lastState(code)),
};
