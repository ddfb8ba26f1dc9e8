/** The last state of a room on this device, which is drawn while the worker is starting. */

import * as v from "valibot";
import type { StateMessage } from "../protocol";
import { notSaving, ofDevice } from "./store";

/** It is stored with the build that wrote it, because another build's may have other fields. */
const last = ofDevice<{ state: StateMessage; build: string } | null>(
  "last_state",
  v.object({ build: v.literal(import.meta.url), state: v.any() }),
  null,
);

export function rememberState(state: StateMessage): void {
  if (notSaving.peek()) return;
  last.value = { build: import.meta.url, state: { ...state, events: [], notices: [] } };
}

export function lastState(code: string): StateMessage | null {
  const state = last.peek()?.state;
  return state?.room.code === code ? state : null;
}
