/** A table on another phone, as a `Backend`. */

import { effect, signal } from "@preact/signals";
import type { Backend } from "../Backend";
import type { Port } from "../Port";
import { answerOf, channelThrough, requestThrough } from "../throughPort";

export interface HostLink {
  port: Port;
  /** False while the host's phone is silent. */
  heard: boolean;
  close(): void;
}

/** The phones that this page is paired with, by their room's code. No pairing outlives the page. */
export const hosts = signal<Record<string, HostLink | undefined>>({});

function portTo(room: string): Port | undefined {
  const host = hosts.value[room];
  return host?.heard ? host.port : undefined;
}

export const guestBackend = (room: string): Backend => ({
  canInvite: true,
  hasAddress: false,
  canDrop: true,
  isBroken: () => !portTo(room),

  async request(path, body, timeoutMs) {
    const port = portTo(room);
    return answerOf(port && (await requestThrough(port, path, body, timeoutMs)), "host_away");
  },

  connect(_code, listener) {
    const watch = (found: (port: Port) => void) =>
      effect(() => {
        const port = portTo(room);
        if (port) found(port);
      });
    return channelThrough(watch, room, listener);
  },
});
