/** One end of a WebRTC connection with one data channel. It asks no server for anything. */

import { Failure } from "../Failure";
import { type Address, type Endpoint, HOST, MOST_ADDRESSES } from "./codes";

/** With no server to ask, a browser lists its addresses at once, but may never say that it has. */
const GATHERING_MS = 1000;
/** A browser keeps every address that it is given. This many last for a quarter of an hour or more. */
const MOST_TRIES = 1000;
const CANDIDATE = new RegExp(
  `^a=candidate:\\S+ 1 udp \\d+ (${HOST.source}) (\\d+) typ host`,
  "gim",
);
/** The likeliest to be the Wi-Fi come first. Mobile data and VPNs often use 10.x.x.x too. */
const LIKELIEST = [/^192\.168\./, /^172\./, /\.local$/, /^10\./, /\./, /:/];

const rank = ({ host }: Address) => LIKELIEST.findIndex((kind) => kind.test(host));

/** A connection that has `failed` can come back by itself, so nothing closes it for that. */
export class Peer {
  private readonly connection: RTCPeerConnection;
  private readonly channel: RTCDataChannel;
  private tries = 0;
  /** It never resolves if the other phone cannot be reached. */
  readonly opened: Promise<RTCDataChannel>;

  constructor() {
    if (!window.RTCPeerConnection) throw new Failure({ code: "cannot_pair" });
    this.connection = new RTCPeerConnection({ iceServers: [] });
    this.channel = this.connection.createDataChannel("idiot", { negotiated: true, id: 0 });
    this.opened = new Promise((resolve) => {
      this.channel.onopen = () => resolve(this.channel);
    });
  }

  close(): void {
    this.connection.close();
  }

  /** Makes an offer or, if the other end is known already, an answer. Throws a `Failure`. */
  async describe(): Promise<Endpoint> {
    const { connection } = this;
    const gathered = new Promise((resolve) => {
      connection.onicecandidate = ({ candidate }) => candidate || resolve(null);
      setTimeout(resolve, GATHERING_MS);
    });
    const making = connection.remoteDescription
      ? connection.createAnswer()
      : connection.createOffer();
    await connection.setLocalDescription(await making);
    await gathered;
    const endpoint = endpointOf(connection.localDescription?.sdp ?? "");
    if (endpoint.addresses.length > 0) return endpoint;
    this.close();
    throw new Failure({ code: "no_wifi" });
  }

  /** Throws a `Failure` if the browser cannot use what was scanned. */
  async meet(type: "offer" | "answer", other: Endpoint): Promise<void> {
    await this.connection.setRemoteDescription({ type, sdp: sdpOf(type, other) }).catch(() => {
      throw new Failure({ code: "code_damaged" });
    });
  }

  /** Tries to reach the other phone at these addresses, which `meet` was not given. */
  lookAt(addresses: Address[]): void {
    // A browser passes over a candidate that it has had before, so each try has a new number.
    for (const address of this.tries < MOST_TRIES ? addresses : []) {
      const candidate = candidateOf(address, this.tries++);
      this.connection.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
    }
  }
}

export function endpointOf(sdp: string): Endpoint {
  const field = (name: string) => new RegExp(`^a=${name}(\\S+)`, "mi").exec(sdp)?.[1] ?? "";
  const bytes = field("fingerprint:sha-256 ")
    .split(":")
    .map((byte) => Number.parseInt(byte, 16));
  const addresses = [...sdp.matchAll(CANDIDATE)].map(([, host = "", port]) => ({
    host,
    port: Number(port),
  }));
  return {
    ufrag: field("ice-ufrag:"),
    password: field("ice-pwd:"),
    addresses: addresses.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_ADDRESSES),
    fingerprint: btoa(String.fromCharCode(...bytes)),
  };
}

const candidateOf = ({ host, port }: Address, index: number) =>
  `candidate:${index + 1} 1 udp ${2_122_260_223 - index} ${host} ${port} typ host`;

/** The host starts the handshake, so that none of its timers runs while a reply waits to be read. */
function sdpOf(type: "offer" | "answer", { ufrag, password, addresses, fingerprint }: Endpoint) {
  const hex = (byte: string) => byte.charCodeAt(0).toString(16).padStart(2, "0").toUpperCase();
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    "a=sctp-port:5000",
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${[...atob(fingerprint)].map(hex).join(":")}`,
    `a=setup:${type === "offer" ? "active" : "passive"}`,
    ...addresses.map((address, index) => `a=${candidateOf(address, index)}`),
  ];
  return `${lines.join("\r\n")}\r\n`;
}
