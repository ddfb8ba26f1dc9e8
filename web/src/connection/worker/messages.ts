/** What the page and the worker say to each other. Bodies and texts are the protocol's own. */

import type { StorageProblem } from "../../base/storageProblem";

export interface RuntimeFile {
  url: string;
  /** In bytes, as it is downloaded. */
  size: number;
}

export type Runtime = Record<"interpreter" | "library" | "msgspec" | "kernel", RuntimeFile>;

export interface Start {
  type: "start";
  runtime: Runtime;
  /** The service's `Options`. */
  options: object;
}

/** After `start`, nothing is sent until the worker is `ready`. */
export type ToWorker =
  | Start
  | {
      type: "request";
      id: number;
      method: string;
      path: string;
      body: Uint8Array;
      language: string;
    }
  | { type: "connect"; id: number; room: string }
  | { type: "send"; id: number; text: string }
  | { type: "close"; id: number };

export type Fault = "download_broke" | "too_old" | "device_stopped";

export type FromWorker =
  | { type: "progress"; fraction: number }
  /** The worker holds `lock` for as long as it lives, where the browser has locks. */
  | { type: "ready"; lock: string }
  | { type: "failed"; fault: Fault }
  | { type: "storage"; problem: StorageProblem | null }
  | { type: "response"; id: number; status: number; body: string }
  | { type: "message"; id: number; text: string }
  | { type: "closed"; id: number; code: number; reason: string };
