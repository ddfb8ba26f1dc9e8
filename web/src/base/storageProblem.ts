import { signal } from "@preact/signals";

export type StorageProblem = "full" | "blocked";

/** Why the rooms that run on this device are not being saved. */
export const storageProblem = signal<StorageProblem | null>(null);
