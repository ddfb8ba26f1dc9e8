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
  unsaved: unknown[];
}

const { carried = { times: [], unsaved: [] }, ...rest }: { carried?: Carried } =
  history.state ?? {};
// A later reload must not write the same changes over newer ones.
if (carried.unsaved.length > 0) history.replaceState(rest, "");

let unsaved: () => unknown[] = () => [];
let reloading = false;

export const isReloading = () => reloading;

/** Names the changes to carry over a reload, and returns those that were carried over the last. */
export function carryOverReload<Change>(changes: () => Change[]): Change[] {
  unsaved = changes;
  return carried.unsaved as Change[];
}

/** Returns false if a reload has not helped, or would lose moves that are waiting for space. */
export function reloadForStorage(): boolean {
  if (reloading) return true;
  const times = carried.times.filter((time) => Math.abs(Date.now() - time) < WITHIN_MS);
  if (times.length >= MOST_RELOADS || storageProblem.peek()) return false;
  // Nothing may be tapped now, as it could not be saved.
  render(null, document.getElementById("app") ?? document.body);
  const next: Carried = { times: [...times, Date.now()], unsaved: unsaved() };
  history.replaceState({ ...history.state, carried: next }, "");
  reloading = true;
  location.reload();
  return true;
}
