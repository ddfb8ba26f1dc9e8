/** Runs `idiot.worker` under Pyodide, and passes messages between it and the page. */

import type { PyBuffer } from "pyodide/ffi";
import { changes, database } from "./database";
import { DownloadBroke, runtimeFiles } from "./download";
import { startKernel } from "./kernel";
import type { Fault, FromWorker, Start, ToWorker } from "./messages";
import { cutWhereTooDeep } from "./nesting";
import { startPython } from "./python";
import { say } from "./words";

/** `idiot.worker.Worker`. */
interface Service {
  request(id: number, method: string, path: string, body: Uint8Array, caller: string): void;
  connect(id: number, room: string, caller: string): void;
  send(id: number, text: string): void;
  close(id: number): void;
  changed(room: string): void;
}

const post = (message: FromWorker) => postMessage(message);
let service: Service;

async function start({ runtime, options }: Start): Promise<void> {
  const files = await runtimeFiles(runtime, (fraction) => post({ type: "progress", fraction }));
  const [search, python] = await Promise.all([startKernel(files.kernel), startPython(files)]);
  const browser = {
    post: (json: string) => post(JSON.parse(json)),
    search: (request: PyBuffer) => search(request.toJs()),
    database,
    say,
  };
  service = python.pyimport("idiot.worker").Worker(browser, JSON.stringify(options));
  changes.onmessage = ({ data }) => service.changed(data);
  post({ type: "ready", lock: await holdLock() });
}

/**
 * No event tells a page that its worker was killed, but the page can see this lock being released.
 */
function holdLock(): Promise<string> {
  const name = `idiot.worker.${Math.random()}`;
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(name));
    // There are no locks over plain HTTP, or where storage is blocked.
    Promise.resolve(navigator.locks?.request(name, hold)).then(
      () => resolve(""),
      () => resolve(""),
    );
  });
}

function faultOf(error: unknown): Fault {
  if (error instanceof DownloadBroke) return "download_broke";
  if (error instanceof WebAssembly.CompileError) return "too_old";
  console.error(error);
  return "device_stopped";
}

function receive(message: ToWorker): unknown {
  switch (message.type) {
    case "start":
      return start(message);
    case "request": {
      const { id, method, path, body, language, guest } = message;
      const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
      const caller = JSON.stringify({ ...guest, language });
      return service.request(id, method, path, cutWhereTooDeep(bytes), caller);
    }
    case "connect":
      return service.connect(message.id, message.room, JSON.stringify({ ...message.guest }));
    case "send":
      return service.send(message.id, cutWhereTooDeep(message.text));
    case "close":
      return service.close(message.id);
  }
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    await receive(data);
  } catch (error) {
    post({ type: "failed", fault: faultOf(error) });
  }
};
