import runtime from "virtual:runtime";
import { storageProblem } from "../../base/storageProblem";
import type { Fault, FromWorker, ToWorker } from "../worker/messages";
import { progress } from "./status";

export type Reply = Extract<FromWorker, { id: number }> | { type: "stopped" };

/** The worker that runs the service. Once it has stopped, a new one must be made. */
export class PythonWorker {
  /** Rejects with a `Fault`. */
  readonly ready: Promise<void>;
  private readonly worker = new Worker(new URL("../worker/python.worker.ts", import.meta.url), {
    type: "module",
  });
  private readonly listeners = new Map<number, (reply: Reply) => void>();
  private lastId = 0;
  stopped = false;

  constructor(options: object) {
    this.ready = new Promise((resolve, reject) => {
      const stop = (fault: Fault) => {
        this.stop();
        reject(fault);
      };
      this.worker.onerror = ({ message }) => {
        // A script that could not be fetched gives an event with no message.
        if (!message) stop("download_broke");
        else stop(message.includes("SyntaxError") ? "too_old" : "device_stopped");
      };
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "progress") progress.value = data.fraction;
        else if (data.type === "storage") storageProblem.value = data.problem;
        else if (data.type === "failed") stop(data.fault);
        else if (data.type !== "ready") this.listeners.get(data.id)?.(data);
        else {
          if (data.lock) navigator.locks.request(data.lock, () => this.stop());
          resolve();
        }
      };
    });
    this.post({ type: "start", runtime, options });
  }

  post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  /** Returns a new id. Replies to it go to `listener` until `forget` is called. */
  listen(listener: (reply: Reply) => void): number {
    this.listeners.set(++this.lastId, listener);
    return this.lastId;
  }

  forget(id: number): void {
    this.listeners.delete(id);
  }

  private stop(): void {
    this.stopped = true;
    this.worker.terminate();
    const listeners = [...this.listeners.values()];
    this.listeners.clear();
    for (const listener of listeners) listener({ type: "stopped" });
  }
}
