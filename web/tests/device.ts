/** A device whose IndexedDB is in memory, and outlives each tab that a test opens on it. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished, vi } from "vitest";

export function newDevice(): void {
  vi.stubGlobal("indexedDB", new IDBFactory());
  localStorage.clear();
}

/** Loads the modules afresh, as a new tab does, so that they know only what was saved. */
export async function openTab() {
  vi.resetModules();
  await (await import("../src/saved/opening")).openSaved();
  return {
    ...(await import("../src/saved/household")),
    ...(await import("../src/saved/keptRules")),
    ...(await import("../src/saved/people")),
    ...(await import("../src/saved/profileFile")),
    ...(await import("../src/saved/results")),
    ...(await import("../src/saved/store")),
    ...(await import("../src/saved/tables")),
  };
}

/** Makes the disk refuse each entry that `refuses` picks. Returns the function that makes space. */
export function fillDisk(refuses = (_entry: { name: string }) => true): () => void {
  const { put } = IDBObjectStore.prototype;
  const makeSpace = () => {
    IDBObjectStore.prototype.put = put;
  };
  IDBObjectStore.prototype.put = function (entry) {
    if (!refuses(entry)) return put.call(this, entry);
    throw new DOMException("", "QuotaExceededError");
  };
  onTestFinished(makeSpace);
  return makeSpace;
}
