/**
 * Once Safari has lost its link to IndexedDB, as it can while it sleeps, only a reload brings the
 * link back. sessionStorage is lost with it, so what must outlast the reload is in the history.
 */

import { render } from "preact";
import { storageProblem } from "./storageProblem";

const MOST_RELOADS = 2;
const WITHIN_MS = 120_000;

interface Carried {
  /** When each of the latest reloads began. */
  times: number[];
  values: Record<string, unknown>;
}

const { carried, ...rest }: { carried?: Carried } = history.state ?? {};
// A later reload must not bring back the same values, which will be stale by then.
if (carried) history.replaceState(rest, "");

const toCarry = new Map<string, () => unknown>();
let reloading = false;

export const wasReloaded = !!carried;
export const isReloading = () => reloading;

/** Carries a value over any such reload, until the returned function is called. */
export function carry(name: string, value: () => unknown): () => void {
  toCarry.set(name, value);
  return () => toCarry.delete(name);
}

/** The value that was carried to this page, which is given only once. */
export function takeCarried<Value>(name: string): Value | undefined {
  const value = carried?.values[name];
  delete carried?.values[name];
  return value as Value | undefined;
}

/** Returns false if a reload has not helped, or would lose moves that are waiting for space. */
export function reloadForStorage(): boolean {
  if (reloading) return true;
  const times = carried?.times.filter((time) => Math.abs(Date.now() - time) < WITHIN_MS) ?? [];
  if (times.length >= MOST_RELOADS || storageProblem.peek()) return false;
  const values = Object.fromEntries([...toCarry].map(([name, value]) => [name, value()]));
  const next: Carried = { times: [...times, Date.now()], values };
  history.replaceState({ ...history.state, carried: next }, "");
  reloading = true;
  // Nothing may be tapped now, as it could not be saved.
  render(null, document.getElementById("app") ?? document.body);
  location.reload();
  return true;
}
