/** The two codes by which phones pair. docs/protocol.md gives their form. */

import { Failure } from "../Failure";

export interface Version {
  /** Phones can play together if this is the same on both. */
  protocol: string;
  /** When the site was built, in minutes since 1970. It tells which of two is the older. */
  built: number;
}

export interface Address {
  host: string;
  port: number;
}

/** All that another phone needs, to reach one end of a connection and to be sure of it. */
export interface Endpoint {
  ufrag: string;
  password: string;
  addresses: Address[];
  /** The SHA-256 of its certificate, in base64. */
  fingerprint: string;
}

export interface Code extends Endpoint {
  /** The host shows a `join`, and the guest shows a `reply` back. */
  kind: "join" | "reply";
  room: string;
  /** A reply has the same `offer` as the code that it answers. */
  offer: string;
}

export const LONGEST_CODE = 1000;
export const MOST_ADDRESSES = 3;

/** Every version must start its codes like this, so that any two can tell which is older. */
const START = /#(join|reply)\/([\da-z]{6})\/([\da-z]{1,8})\//;
/** A number or an mDNS name. Any other name would be looked up, perhaps on the internet. */
export const HOST = /\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4}:[\da-f:]{1,38}|[\da-f-]{36}\.local/;
const REST = new RegExp(
  `^([A-Z]{6})/([\\da-f]{4})/([\\w-]{4,64})/([\\w-]{22,64})/((?:(?:${HOST.source}):\\d{1,5}/){1,${MOST_ADDRESSES}})([\\w-]{43})`,
);

const toLink = (base64: string) => base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
const fromLink = (text: string) => text.replace(/-/g, "+").replace(/_/g, "/");

/** The part of a link from its `#`. The fingerprint is last, so a link that was cut is refused. */
export function writeCode(code: Code, { protocol, built }: Version): string {
  return [
    `#${code.kind}`,
    protocol,
    built.toString(36),
    code.room,
    code.offer,
    toLink(code.ufrag),
    toLink(code.password),
    ...code.addresses.map(({ host, port }) => `${host}:${port}`),
    toLink(code.fingerprint),
  ].join("/");
}

/** Finds a code in text that was scanned or pasted. Throws a `Failure` that says what is wrong. */
export function readCode(text: string, kind: Code["kind"], own: Version): Code {
  const refuse = (code: string) => new Failure({ code });
  // An email program may have broken the link into lines.
  const whole = text.slice(0, LONGEST_CODE).replace(/\s/g, "");
  const start = START.exec(whole);
  if (!start) throw refuse(/#(join|reply)\//.test(whole) ? "code_damaged" : "code_foreign");
  const [found, given, protocol, built = ""] = start;
  if (given !== kind) throw refuse(`code_is_${given}`);
  if (protocol !== own.protocol)
    throw refuse(Number.parseInt(built, 36) > own.built ? "update_this" : "update_other");
  const rest = REST.exec(whole.slice(start.index + found.length));
  if (!rest) throw refuse("code_damaged");
  const [, room = "", offer = "", ufrag = "", password = "", places = "", fingerprint = ""] = rest;
  const addresses = places
    .split("/")
    .slice(0, -1)
    .map((place) => ({ host: place.replace(/:\d+$/, ""), port: Number(place.replace(/.*:/, "")) }));
  if (addresses.some(({ port }) => port < 1 || port > 65535)) throw refuse("code_damaged");
  const secrets = { ufrag: fromLink(ufrag), password: fromLink(password) };
  return { kind, room, offer, ...secrets, addresses, fingerprint: `${fromLink(fingerprint)}=` };
}
