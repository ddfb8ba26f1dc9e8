/**
 * All that the device remembers, in IndexedDB. No other module touches that database.
 *
 * An entry has a folder, a name and a value. Each is checked by itself when it is read, so a bad
 * one hides no other, and stays as it is. A write that fails is reported, and tried again.
 */

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { reconnecting } from "../base/reconnecting";
import { carry, reloadForStorage, takeCarried } from "../base/reloading";
import { type StorageProblem, storageProblem } from "../base/storageProblem";

/** Writing a `value` of undefined deletes the entry. */
export interface Entry {
  folder: string;
  name: string;
  value: unknown;
}

type Folder = ReadonlyMap<string, unknown>;

const RETRY_MS = 3000;
/** Some Safaris never answer a first request to open. The page then starts without waiting. */
const OPEN_TIMEOUT_MS = 5000;

/** The folders that grow with every game are kept apart, and read only when they are needed. */
const storeOf = (folder: string) => (/^(results|records)\//.test(folder) ? "games" : "entries");
const idOf = ({ folder, name }: Entry) => `${folder} ${name}`;

/** The folders that are in memory. One is undefined while it is being read. */
const folders = new Map<string, Signal<Folder | undefined>>();
const unsaved = new Map<string, Entry>();
const ownProblem = signal<StorageProblem | null>(null);
const otherTabs = "BroadcastChannel" in self ? new BroadcastChannel("idiot.saved") : undefined;
let hasWorked = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Why something is not being saved. */
export const notSaving = computed(() => ownProblem.value ?? storageProblem.value);

const open = (disconnect: () => void) =>
  openDB("idiot-saved", 1, {
    upgrade(db) {
      for (const store of ["entries", "games"])
        db.createObjectStore(store, { keyPath: ["folder", "name"] });
    },
    blocking: disconnect,
  });
const { connect, tryTwice } = reconnecting(open, reloadForStorage);

const withDatabase = <T>(work: (db: IDBPDatabase) => Promise<T>) =>
  tryTwice(async () => work(await connect()));

const problemOf = (error: unknown): StorageProblem =>
  Object(error).name === "QuotaExceededError" ? "full" : "blocked";

function changed(before: Folder | undefined, folder: string, entries: Iterable<Entry>): Folder {
  const after = new Map(before);
  for (const entry of entries) {
    if (entry.folder !== folder) continue;
    if (entry.value === undefined) after.delete(entry.name);
    else after.set(entry.name, entry.value);
  }
  return after;
}

/**
 * A folder as it is stored, with the writes that are not saved yet. This keeps no copy. Where part
 * of it would not do, give the error to throw `ifUnread`. Storage that never worked hides nothing.
 */
export async function readFolder(folder: string, ifUnread?: Error): Promise<Folder> {
  const stored = await withDatabase((db) =>
    db.getAll(storeOf(folder), IDBKeyRange.bound([folder], [folder, []])),
  ).catch(noteFailedRead);
  if (!stored && hasWorked && ifUnread) throw ifUnread;
  // After a failed read, what is in memory is the best that is known.
  const before = stored ? undefined : folders.get(folder)?.peek();
  return changed(before, folder, [...(stored ?? []), ...unsaved.values()]);
}

export async function readValue(folder: string, name: string): Promise<unknown> {
  const stored = () => withDatabase((db) => db.get(storeOf(folder), [folder, name]));
  const entry =
    unsaved.get(idOf({ folder, name, value: null })) ?? (await stored().catch(() => {}));
  return entry?.value;
}

function noteFailedRead(error: unknown): undefined {
  ownProblem.value = problemOf(error);
}

function inMemory(folder: string): Signal<Folder | undefined> {
  let held = folders.get(folder);
  if (!held) {
    held = signal(storeOf(folder) === "games" ? undefined : new Map());
    folders.set(folder, held);
    if (!held.peek()) refresh(folder);
  }
  return held;
}

async function refresh(folder: string): Promise<void> {
  inMemory(folder).value = await readFolder(folder);
}

export async function refreshEntries(): Promise<void> {
  const stored = await withDatabase((db) => db.getAll("entries")).catch(noteFailedRead);
  if (!stored) return;
  hasWorked = true;
  const entries = [...stored, ...unsaved.values()];
  batch(() => {
    for (const folder of new Set([...folders.keys(), ...entries.map((entry) => entry.folder)])) {
      if (storeOf(folder) === "entries")
        inMemory(folder).value = changed(undefined, folder, entries);
    }
  });
}

/** Reads the device's entries, and from then on follows what other tabs write. */
export async function openStore(): Promise<void> {
  otherTabs?.addEventListener("message", ({ data }: MessageEvent<string[]>) => {
    for (const folder of data)
      if (folders.has(folder) || storeOf(folder) === "entries") refresh(folder);
  });
  // A tab that was frozen in the background has missed those messages.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    refreshEntries();
    for (const folder of folders.keys()) if (storeOf(folder) === "games") refresh(folder);
  });
  carry("unsaved", () => [...unsaved.values()]);
  const carried = takeCarried<Entry[]>("unsaved");
  if (carried?.length) write(carried);
  const timeout = new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS));
  await Promise.race([refreshEntries(), timeout]);
}

function remember(entries: Entry[]): void {
  batch(() => {
    for (const folder of new Set(entries.map((entry) => entry.folder))) {
      const held = storeOf(folder) === "games" ? folders.get(folder) : inMemory(folder);
      if (held?.peek()) held.value = changed(held.peek(), folder, entries);
    }
  });
}

/** `latest` is called at each try, so that a second try cannot undo a later write. */
async function commit(latest: () => Entry[]): Promise<Entry[]> {
  const committed = await withDatabase(async (db) => {
    const entries = latest();
    const change = db.transaction(["entries", "games"], "readwrite");
    // The transaction's error names the cause, where a request's may only say that it was aborted.
    const ignore = () => {};
    try {
      for (const entry of entries) {
        const store = change.objectStore(storeOf(entry.folder));
        if (entry.value === undefined) store.delete([entry.folder, entry.name]).catch(ignore);
        else store.put(entry).catch(ignore);
      }
    } catch (error) {
      change.done.catch(ignore);
      change.abort();
      throw error;
    }
    // Without this, a reload straight after a tap could abort the write.
    change.commit?.();
    await change.done.catch((error) => Promise.reject(change.error ?? error));
    return entries;
  });
  otherTabs?.postMessage([...new Set(committed.map((entry) => entry.folder))]);
  return committed;
}

async function saveUnsaved(): Promise<boolean> {
  try {
    for (const entry of await commit(() => [...unsaved.values()]))
      if (unsaved.get(idOf(entry)) === entry) unsaved.delete(idOf(entry));
  } catch (error) {
    ownProblem.value = problemOf(error);
    clearTimeout(retry);
    retry = setTimeout(saveUnsaved, RETRY_MS);
    return false;
  }
  ownProblem.value = null;
  return true;
}

/** Changes these entries at once in memory, and together on disk. Resolves to true once saved. */
export function write(entries: Entry[]): Promise<boolean> {
  for (const entry of entries) unsaved.set(idOf(entry), entry);
  const saving = saveUnsaved();
  remember(entries);
  return saving;
}

/** Changes all of these entries or, if they cannot be saved, none. Resolves to any problem. */
export async function writeOrRefuse(entries: Entry[]): Promise<StorageProblem | undefined> {
  try {
    await commit(() => [...new Map(entries.map((entry) => [idOf(entry), entry])).values()]);
  } catch (error) {
    return problemOf(error);
  }
  for (const entry of entries) unsaved.delete(idOf(entry));
  remember(entries);
}

/** A folder's entries, unchecked. It is undefined while a folder of games is being read. */
export const rawEntries = (folder: string) => inMemory(folder).value;

/** Returns a function that gives a folder's entries that fit `schema`, by name. */
export function checkedEntries<T>(schema: v.GenericSchema<unknown, T>) {
  const checked = new WeakMap<object, T | undefined>();
  const check = (value: object) => {
    if (!checked.has(value)) {
      const { success, output } = v.safeParse(schema, value);
      checked.set(value, success ? output : undefined);
    }
    return checked.get(value);
  };
  return (entries: Folder | undefined): Map<string, T> => {
    const found = new Map<string, T>();
    for (const [name, value] of entries ?? []) {
      const fitting = value && typeof value === "object" ? check(value) : undefined;
      if (fitting) found.set(name, fitting);
    }
    return found;
  };
}

/** One entry, which is read and written as a signal is. */
interface Stored<T> {
  value: T;
  peek(): T;
}

/** It has its `initial` value while the entry is missing, or does not fit `schema`. */
export function stored<T>(
  folder: ReadonlySignal<string>,
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): Stored<T> {
  const text = computed(() => JSON.stringify(rawEntries(folder.value)?.get(name)));
  const checked = computed(() => {
    const { success, output } = v.safeParse(schema, text.value && JSON.parse(text.value));
    return success ? output : initial;
  });
  return {
    get value() {
      return checked.value;
    },
    set value(value) {
      if (JSON.stringify(value) !== JSON.stringify(checked.peek()))
        write([{ folder: folder.peek(), name, value }]);
    },
    peek: () => checked.peek(),
  };
}

const DEVICE = signal("device");

/** An entry that belongs to the device, and to none of its people. */
export const ofDevice = <T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T) =>
  stored(DEVICE, name, schema, initial);
