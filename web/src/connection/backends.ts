import { deviceFor } from "#device";
import type { Backend } from "./Backend";
import { network } from "./network";

/**
 * What a backend is wanted for: an existing room, something that one device can do by itself
 * (a game against bots, the guided game, rules and replays), or something that involves others.
 */
export type Purpose = { room: string } | "one-device" | "friends";

/** The one place where a backend is chosen. */
export function backendFor(purpose: Purpose): Backend {
  return deviceFor(purpose) ?? network;
}
