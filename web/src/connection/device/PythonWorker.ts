import runtime from "virtual:runtime";
import { isReloading, reloadForStorage } from "../../base/reloading";
import { storageProblem } from "../../base/storageProblem";
import { Port } from "../Port";
import type { Fault, FromWorker, Start } from "../worker/messages";
import { progress } from "./status";

/** The worker that runs the service. Once it has stopped, a new one must be made. */
export class PythonWorker {
  /** Rejects with a `Fault`. */
  readonly ready: Promise<void>;
  private readonly worker = new Worker(new URL("../worker/python.worker.ts", import.meta.url), {
    type: "module",
  });
  readonly port = new Port((message) => this.worker.postMessage(message));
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
        // No player may be shown a move that the reload is about to lose.
        if (isReloading()) return;
        if (data.type === "progress") progress.value = data.fraction;
        else if (data.type === "storage_lost") reloadForStorage();
        else if (data.type === "storage") storageProblem.value = data.problem;
        else if (data.type === "failed") stop(data.fault);
        else if (data.type !== "ready") this.port.deliver(data);
        else {
          if (data.lock) navigator.locks.request(data.lock, () => this.stop());
          resolve();
        }
      };
    });
    this.worker.postMessage({ type: "start", runtime, options } satisfies Start);
  }

  private stop(): void {
    this.stopped = true;
    this.worker.terminate();
    this.port.stopAll();
  }
}
