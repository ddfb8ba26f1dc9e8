import { expect, test } from "vitest";
import { Failure } from "../Failure";
import { type Code, readCode, writeCode } from "./codes";
import { endpointOf } from "./Peer";

const OWN = { protocol: "a1b2c3", built: 29_000_000 };
const CODE: Code = {
  kind: "join",
  room: "BCDFGH",
  offer: "0a1f",
  ufrag: "a/b+",
  password: "+/0123456789abcdefghijkl",
  addresses: [
    { host: "192.168.1.20", port: 50000 },
    { host: "0b5e7c1a-2f0d-4c9b-8f57-6a1d3e9c4b20.local", port: 9 },
    { host: "fd00::1:2", port: 65535 },
  ],
  fingerprint: btoa("\xfb\xff".repeat(16)),
};
const LINK = `https://example.org/idiot/${writeCode(CODE, OWN)}`;

function outcome(text: string): Code | string {
  try {
    return readCode(text, "join", OWN);
  } catch (failure) {
    if (failure instanceof Failure) return failure.message;
    throw failure;
  }
}

test("a code is read from a link as messages really carry it", () => {
  const broken = `${LINK.slice(0, 70)}\r\n${LINK.slice(70)}`;
  for (const text of [LINK, `Come in: ${LINK}. See you!`, `<${LINK}>`, broken])
    expect(outcome(text)).toEqual(CODE);
});

test("a link that was cut anywhere is refused", () => {
  for (let length = 0; length < LINK.length; length++)
    expect(outcome(LINK.slice(0, length))).toMatch(/^code_(foreign|damaged)$/);
});

test("the older phone is named, whatever follows in the newer one's code", () => {
  const at = (built: number) => outcome(`#join/ffffff/${built.toString(36)}/anything`);
  expect([at(OWN.built + 1), at(OWN.built - 1)]).toEqual(["update_this", "update_other"]);
  expect(outcome(writeCode(CODE, { ...OWN, built: 1 }))).toEqual(CODE);
});

test("no code names a host that would be looked up, or breaks out of its line", () => {
  for (const host of ["example.org", "a.local", "1.2.3.4%0d%0aa=x", "1.2.3.4;x"])
    expect(outcome(writeCode({ ...CODE, addresses: [{ host, port: 1 }] }, OWN))).toBe(
      "code_damaged",
    );
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let round = 0; round < 20_000; round++) {
    const at = random(LINK.length);
    const put = "/:.#-_0aZ%=\0é🎩"[random(15)]?.repeat(random(3));
    const read = outcome(LINK.slice(0, at) + put + LINK.slice(at + random(3)));
    if (typeof read === "string") continue;
    const fields = [read.ufrag, read.password, ...read.addresses.map(({ host }) => host)];
    expect(fields.join("")).toMatch(/^[\w+/:.-]+$/);
    expect(atob(read.fingerprint)).toHaveLength(32);
  }
});

test("a phone with many addresses offers those that are likeliest to be the Wi-Fi", () => {
  const candidates = ["2001:db8::1", "100.70.0.1", "10.1.2.3", "172.20.10.2", "192.168.0.7"].map(
    (host) => `a=candidate:1 1 UDP 2122 ${host} 5000 typ host`,
  );
  const sdp = ["a=candidate:2 1 tcp 15 192.168.0.9 9 typ host", ...candidates].join("\r\n");
  const hosts = endpointOf(sdp).addresses.map(({ host }) => host);
  expect(hosts).toEqual(["192.168.0.7", "172.20.10.2", "10.1.2.3"]);
});
