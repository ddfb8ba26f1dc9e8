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

/** Another phone, as the service's `Caller`. Only the host's page fills this in. */
export interface Guest {
  address: string;
  guest_of: string;
}

export type Opening = { guest?: Guest } & (
  | { type: "request"; method: string; path: string; body: Uint8Array | string; language: string }
  | { type: "connect"; room: string }
);

export type Asked = { id: number } & (Opening | { type: "send"; text: string } | { type: "close" });

export type Answered = { id: number } & (
  | { type: "response"; status: number; body: string }
  | { type: "message"; text: string }
  | { type: "closed"; code: number; reason: string }
);

/** After `start`, nothing is sent until the worker is `ready`. */
export type ToWorker = Start | Asked;

export type Fault = "download_broke" | "too_old" | "device_stopped";

export type FromWorker =
  | { type: "progress"; fraction: number }
  /** The worker holds `lock` for as long as it lives, where the browser has locks. */
  | { type: "ready"; lock: string }
  | { type: "failed"; fault: Fault }
  | { type: "storage"; problem: StorageProblem | null }
  /** This comes before the answer to any change that could not be saved because of it. */
  | { type: "storage_lost" }
  | Answered;
