/** Pairing, on both sides: the host offers, the guest replies, and the host accepts. */

import version from "virtual:version";
import { signal } from "@preact/signals";
import { randomId } from "../../base/randomId";
import { Failure } from "../Failure";
import type { Port } from "../Port";
import { type Code, readCode, writeCode } from "./codes";
import { linkToHost } from "./guest";
import { Peer } from "./Peer";
import { Relay } from "./Relay";
import { withSpare } from "./spare";

const CONNECT_MS = 12_000;
/** A code stays good while the host is in another app, or has made a newer one. */
const OFFERS_KEPT = 20;

/** The link that each of this phone's rooms shows to its next guest. */
export const offered = signal<Record<string, string | undefined>>({});
const unanswered = new Map<string, Peer>();

const linkTo = (code: Code) => location.origin + location.pathname + writeCode(code, version);

/** Makes the room's next code. Throws a `Failure`. */
export async function offer(room: string): Promise<void> {
  const [peer, id] = [new Peer(), randomId().slice(0, 4)];
  const link = linkTo({ kind: "join", room, offer: id, ...(await peer.describe()) });
  unanswered.set(id, peer);
  for (const [old, unused] of [...unanswered].slice(0, -OFFERS_KEPT)) {
    unanswered.delete(old);
    unused.close();
  }
  offered.value = { ...offered.value, [room]: link };
}

/**
 * Takes a guest's reply, and withdraws the code that it answers. Throws a `Failure` at once for a
 * reply that is no use. Otherwise `connected` settles when the phones have met, or cannot.
 */
export async function accept(room: string, text: string, worker: () => Promise<Port>) {
  const reply = readCode(text, "reply", version);
  if (reply.room !== room) throw new Failure({ code: "reply_other_table" });
  const peer = unanswered.get(reply.offer);
  if (!peer) throw new Failure({ code: "code_used" });
  await peer.meet("answer", reply);
  unanswered.delete(reply.offer);
  offered.value = { ...offered.value, [room]: undefined };
  const connected = new Promise<Relay>((resolve, reject) => {
    const timer = setTimeout(() => {
      peer.close();
      reject(new Failure({ code: "out_of_reach" }));
    }, CONNECT_MS);
    peer.opened.then((channel) => {
      clearTimeout(timer);
      resolve(new Relay(withSpare(peer, channel, { ...reply, kind: "join" }), room, worker));
    });
  });
  return { connected };
}

export const readOffer = (text: string) => readCode(text, "join", version);

export interface Reply {
  link: string;
  /** Resolves once the host has read the link, and the phones have met. */
  connected: Promise<void>;
  /** Does nothing once they have met. */
  withdraw(): void;
}

/** Answers a host's code. Throws a `Failure`. */
export async function reply(code: Code): Promise<Reply> {
  const peer = new Peer();
  await peer.meet("offer", code);
  const own: Code = { ...code, kind: "reply", ...(await peer.describe()) };
  let met = false;
  const connected = peer.opened.then((channel) => {
    met = true;
    linkToHost(code.room, withSpare(peer, channel, own));
  });
  return { link: linkTo(own), connected, withdraw: () => met || peer.close() };
}
