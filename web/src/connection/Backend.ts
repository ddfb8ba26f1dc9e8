import type { ClientMessage, ServerMessage, StateMessage } from "../protocol";

/** A way to reach the service. Nothing else in the page knows how a message travels. */
export interface Backend {
  /** Whether people on other devices can join its rooms. */
  canInvite: boolean;
  /** Whether its rooms stay at an address, as links, big screens, slow games and exports need. */
  hasAddress: boolean;
  /** Whether the connection can be lost, as opposed to being slow to start. */
  canDrop: boolean;
  /** True while it is known that a request would fail. */
  isBroken?(): boolean;
  /** Calls a route under `api/`: a GET or, with a body, a POST. Throws a `Failure`. */
  request<Answer>(path: string, body: object | undefined, timeoutMs: number): Promise<Answer>;
  /** Opens one channel to a room. The listener is never called before this returns. */
  connect(code: string, listener: ChannelListener): Channel;
  /** Returns the room's last known state, to draw while the backend is starting. */
  lastState?(code: string): StateMessage | null;
}

/** One connection. It never retries, because `RoomSocket` does that. */
export interface Channel {
  send(message: ClientMessage): void;
  /** After this, the listener is not called again. */
  close(): void;
}

export interface ChannelListener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  /** `code` is one of the protocol's `CLOSE`, or a WebSocket's own. */
  onClose(code: number, reason: string): void;
}

/**
 * What a backend is wanted for: an existing room, something that one device can do by itself
 * (a game against bots, the guided game and replays), the rules in words, or friends, who meet on a
 * server or at this phone.
 */
export type Use = { room: string } | "one-device" | "rules" | "friends" | "phones";
