/** A table on another phone, as a `Backend`. */

import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import type { Backend } from "../Backend";
import { Port } from "../Port";
import { answerOf, channelThrough, requestThrough } from "../throughPort";
import type { MakeWire, Wire } from "./Wire";

/** The longest answer is a record of 5 MB, as text inside JSON. */
const LONGEST_ANSWER = 20_000_000;

const id = v.number();
const FROM_HOST = v.variant("type", [
  v.object({ type: v.literal("response"), id, status: v.number(), body: v.string() }),
  v.object({ type: v.literal("message"), id, text: v.string() }),
  v.object({ type: v.literal("closed"), id, code: v.number(), reason: v.string() }),
]);

interface HostLink {
  port: Port;
  /** False while the host's phone is silent. */
  heard: boolean;
  close(): void;
}

/** The phones that this page is paired with, by their room's code. No pairing outlives the page. */
export const hosts = signal<Record<string, HostLink | undefined>>({});

/** The link takes the place of any earlier one to that room. */
export function linkToHost(room: string, makeWire: MakeWire): void {
  const port = new Port((message) => wire.send(message));
  const note = (link: HostLink | undefined) => {
    hosts.value = { ...hosts.value, [room]: link };
    if (!link?.heard) port.stopAll();
  };
  const close = () => wire.close();
  const wire: Wire = makeWire(LONGEST_ANSWER, {
    onMessage: (message) => v.is(FROM_HOST, message) && port.deliver(message),
    onHeard: (heard) => note({ port, heard, close }),
    onClose: () => note(undefined),
  });
  hosts.value[room]?.close();
  note({ port, heard: true, close });
}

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
