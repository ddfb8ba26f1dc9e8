/** What the page remembers of the rooms that live on this device. */

import { storageProblem } from "../connection/device/status";
import type { StateMessage } from "../protocol";
import { remembered } from "./remembered";
import { tokens } from "./tokens";

const codes = remembered<string[]>("device-rooms", []);

/**
 * A state is stored with the build that wrote it, because another build's may have other fields.
 */
const last = remembered<{ build: string; state: StateMessage | null }>("device-table", {
  build: "",
  state: null,
});

export const isDeviceRoom = (code: string) => codes.value.includes(code);

export const wantedRooms = () => codes.peek().filter((code) => tokens.peek()[code]);

export function addRoom(code: string): void {
  codes.value = [...wantedRooms().filter((other) => other !== code), code];
  // Otherwise a browser that is short of space may delete the games without asking.
  navigator.storage?.persist().catch(() => {});
}

export function rememberState(state: StateMessage): void {
  if (storageProblem.peek()) return;
  last.value = { build: import.meta.url, state: { ...state, events: [], notices: [] } };
}

export function lastState(code: string): StateMessage | null {
  const { build, state } = last.peek();
  return build === import.meta.url && state?.room.code === code ? state : null;
}
