/** Rooms in IndexedDB, for `idiot.worker.browser_store`. Each operation is one transaction. */

import { type DBSchema, openDB } from "idb";
import { reconnecting } from "../../base/reconnecting";
import type { FromWorker } from "./messages";

interface LogRow {
  version: number;
  device: string | null;
  entry: string;
  outcome: string;
}

interface Game {
  version: number;
  summary: string;
  record: string;
}

type Key = [code: string, version: number];

interface Schema extends DBSchema {
  rooms: { key: string; value: { code: string; version: number; snapshot: string; at: number } };
  log: {
    key: Key;
    value: LogRow & { code: string };
    indexes: { device: [code: string, device: string, version: number] };
  };
  games: { key: Key; value: Game & { code: string } };
}

const STORES = ["rooms", "log", "games"] as const;

/** Carries a room's code to the other tabs, when it has changed. */
export const changes = new BroadcastChannel("idiot.rooms");

const openRooms = (disconnect: () => void) =>
  openDB<Schema>("idiot", 1, {
    upgrade(db) {
      const keyPath = ["code", "version"];
      db.createObjectStore("rooms", { keyPath: "code" });
      db.createObjectStore("games", { keyPath });
      db.createObjectStore("log", { keyPath }).createIndex("device", ["code", "device", "version"]);
    },
    blocking: disconnect,
  });
const { connect: open, tryTwice } = reconnecting(openRooms, () =>
  postMessage({ type: "storage_lost" } satisfies FromWorker),
);

const versions = (code: string, first = 0, last = Number.POSITIVE_INFINITY) =>
  IDBKeyRange.bound([code, first], [code, last]);

/** The function that ends this tab's hold on each room whose changes are waiting to be saved. */
const holds = new Map<string, () => void>();
const lockOf = (code: string) => `idiot.waiting.${code}`;

/** There are no locks over plain HTTP, or where storage is blocked. */
async function isHeldElsewhere(code: string): Promise<boolean> {
  if (holds.has(code)) return false;
  const options = { mode: "shared", ifAvailable: true } as const;
  return !!(await navigator.locks?.request(lockOf(code), options, (lock) => !lock).catch(() => {}));
}

const operations = {
  hold(code: string) {
    const released = new Promise<void>((resolve) => holds.set(code, resolve));
    navigator.locks?.request(lockOf(code), () => released).catch(() => {});
  },

  release(code: string) {
    holds.get(code)?.();
    holds.delete(code);
  },

  /** Resolves once no tab holds the room, whether it has saved its changes or been closed. */
  async released(code: string) {
    await navigator.locks?.request(lockOf(code), { mode: "shared" }, () => {}).catch(() => {});
  },

  codes: async () => (await open()).getAllKeys("rooms"),

  /**
   * Writes nothing, and returns false, unless the room is at the version before the first row's.
   * Returns null while another tab holds the room.
   */
  async write(code: string, snapshot: string, at: number, rows: LogRow[], games: Game[]) {
    if (await isHeldElsewhere(code)) return null;
    const change = (await open()).transaction(STORES, "readwrite");
    const rooms = change.objectStore("rooms");
    const put = async () => {
      const saved = (await rooms.get(code))?.version ?? 0;
      if (rows[0] ? rows[0].version !== saved + 1 : !saved) return false;
      await Promise.all([
        rows[0] && rooms.put({ code, version: saved + rows.length, snapshot, at }),
        ...rows.map((row) => change.objectStore("log").put({ code, ...row })),
        ...games.map((game) => change.objectStore("games").put({ code, ...game })),
      ]);
      return true;
    };
    const [written] = await Promise.all([put(), change.done]);
    if (written) changes.postMessage(code);
    return written;
  },

  load: async (code: string) => (await open()).get("rooms", code),

  log: async (code: string, first: number, last: number) =>
    (await open()).getAll("log", versions(code, first, last)),

  async sentBy(code: string, first: number, last: number, device: string, count: number) {
    const index = (await open()).transaction("log").store.index("device");
    const range = IDBKeyRange.bound([code, device, first], [code, device, last]);
    const rows = [];
    for await (const { value } of index.iterate(range, "prev")) {
      if (rows.unshift(value) === count) break;
    }
    return rows;
  },

  async games(code: string, after: number, count: number) {
    const games = await (await open()).getAll("games", versions(code, after + 1), count);
    return games.map(({ version, summary }) => ({ version, summary }));
  },

  record: async (code: string, version: number) =>
    (await (await open()).get("games", [code, version]))?.record,

  async delete(code: string) {
    const change = (await open()).transaction(STORES, "readwrite");
    await Promise.all([
      change.objectStore("rooms").delete(code),
      change.objectStore("log").delete(versions(code)),
      change.objectStore("games").delete(versions(code)),
      change.done,
    ]);
    changes.postMessage(code);
  },
};

/** Runs an operation, with its arguments and its result as JSON. */
export function database(name: keyof typeof operations, json: string): Promise<string> {
  const run = async () => {
    const result = await Reflect.apply(operations[name], null, JSON.parse(json));
    return JSON.stringify(result ?? null);
  };
  return tryTwice(run).catch(throwAsError);
}

/** Pyodide does not recognise a DOMException as an error, because it has no stack. */
function throwAsError(cause: { name?: string; message?: string } | null): never {
  throw Object.assign(new Error(cause?.message), { name: cause?.name ?? "Error" });
}
