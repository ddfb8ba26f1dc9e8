/** For tests/protocol: whatever names a room reaches the worker as a guest's does, over WebRTC. */

import { Port } from "../src/connection/Port";
import { Relay } from "../src/connection/phones/Relay";
import { Wire } from "../src/connection/phones/Wire";
import type { Answered, Asked } from "../src/connection/worker/messages";

/** A test may say whose guest it is. Otherwise it is a guest of the room that it asks for. */
type Told = Asked & { guest_of?: string };

async function connectedPair(): Promise<[RTCPeerConnection, RTCPeerConnection]> {
  const [host, guest] = [new RTCPeerConnection(), new RTCPeerConnection()];
  host.createDataChannel("", { negotiated: true, id: 0 });
  for (const [from, to] of [
    [host, guest],
    [guest, host],
  ] as const) {
    const found = new Promise((resolve) => from.addEventListener("icecandidate", resolve));
    await Promise.all([from.setLocalDescription(), found]);
    await to.setRemoteDescription(from.localDescription as RTCSessionDescription);
  }
  return [host, guest];
}

function roomOf(message: Told): string | undefined {
  if (message.type === "connect") return message.guest_of ?? message.room;
  const named = message.type === "request" && /api\/rooms\/([^/]+)/.exec(message.path)?.[1];
  return message.guest_of ?? (named ? decodeURIComponent(named) : undefined);
}

/** Returns a stand-in for the worker. Each request and each socket is a guest of its own. */
export async function overChannels(worker: Worker, heard: (reply: Answered) => void) {
  const port = new Port((message) => worker.postMessage(message));
  worker.onmessage = ({ data }) => "id" in data && port.deliver(data);
  const [host, guest] = await connectedPair();
  const guests = new Map<number, Promise<Wire>>();

  async function newGuest(room: string, id: number): Promise<Wire> {
    const open = (end: RTCPeerConnection) =>
      new Promise<RTCDataChannel>((resolve) => {
        const channel = end.createDataChannel("", { negotiated: true, id });
        channel.onopen = () => resolve(channel);
      });
    const [hostsEnd, guestsEnd] = await Promise.all([open(host), open(guest)]);
    new Relay(
      (...given) => new Wire(hostsEnd, ...given),
      room.replace(/[^a-z]/gi, "").toUpperCase(),
      async () => port,
    );
    const wire = new Wire(guestsEnd, Number.POSITIVE_INFINITY, {
      onMessage(reply) {
        heard(reply as Answered);
        if ((reply as Answered).type !== "message") wire.close();
      },
      onHeard() {},
      onClose() {},
    });
    return wire;
  }

  function postMessage(message: Told): void {
    const [{ id }, room] = [message, roomOf(message)];
    if (room !== undefined) guests.set(id, newGuest(room, id));
    else if (message.type === "request")
      port.begin(message, (reply) => heard({ ...reply, id } as Answered));
    const body = message.type === "request" && new TextDecoder().decode(message.body as Uint8Array);
    guests.get(id)?.then((wire) => wire.send({ ...message, ...(body !== false && { body }) }));
  }
  return { postMessage };
}
