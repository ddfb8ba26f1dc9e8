import { signal } from "@preact/signals";
import { language } from "../base/language";
import { randomId } from "../base/randomId";
import {
  type ClientMessage,
  type Command,
  type DoneMessage,
  PROTOCOL,
  type RefusedMessage,
  type ServerMessage,
} from "../protocol";
import type { Backend, Channel } from "./Backend";
import { Failure } from "./Failure";

type WithoutId<C> = C extends unknown ? Omit<C, "id"> : never;
export type CommandBody = WithoutId<Command>;

interface Pending {
  command: Command;
  stillWanted: () => boolean;
  done?: DoneMessage;
  resolve: (done: DoneMessage) => void;
  reject: (failure: Failure) => void;
}

interface RoomListener {
  /** `first` is true for the state that answers a hello, whose events are not new. */
  onMessage(message: ServerMessage, first: boolean): void;
  /** The service has closed the socket for good. */
  onRefused(failure: Failure): void;
}

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 8000;
const WAKING_ANSWER_MS = 3000;
const RESEND_MS = 1000;
const LONGEST_RETRY_MS = 4000;
const FINAL_CLOSE_CODES = 4000;
/** On these events the socket is checked, as it can die without closing while a phone sleeps. */
const WAKING_EVENTS = ["visibilitychange", "online", "offline", "pageshow"];

/** A room's socket, kept open through sleep and restarts. A command is sent until it is answered. */
export class RoomSocket {
  readonly status = signal<"offline" | "online" | "unsaved">("offline");
  /** The limit that keeps this socket out for now, such as the number of tabs. */
  readonly turnedAway = signal<RefusedMessage | undefined>(undefined);
  /** How many times the service has answered a hello. */
  readonly connectCount = signal(0);
  private channel: Channel | null = null;
  private readonly pending = new Map<string, Pending>();
  private readonly heartbeat = setInterval(() => this.ping(ANSWER_MS), HEARTBEAT_MS);
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private version = -1;
  private closed = false;
  /** The last refusal that answered no command. It explains the close that may follow. */
  private lastRefusal: RefusedMessage | undefined;

  constructor(
    private readonly backend: Backend,
    private readonly code: string,
    private readonly token: string,
    private readonly listener: RoomListener,
  ) {
    for (const event of WAKING_EVENTS) addEventListener(event, this.wake);
    this.connect();
  }

  /**
   * Resolves once the command is done and the state that shows it is here. Throws a `Failure`:
   * `closed` if the socket is closed first, and `stale` if, on reconnecting, it is not `stillWanted`.
   */
  send(body: CommandBody, stillWanted = () => true): Promise<DoneMessage> {
    if (this.closed) return Promise.reject(new Failure({ code: "closed" }));
    const command = { ...body, id: randomId() } as Command;
    return new Promise((resolve, reject) => {
      this.pending.set(command.id, { command, stillWanted, resolve, reject });
      if (this.write(command)) this.expectAnswer(ANSWER_MS);
    });
  }

  close(): void {
    this.closed = true;
    for (const event of WAKING_EVENTS) removeEventListener(event, this.wake);
    clearInterval(this.heartbeat);
    this.disconnect();
    for (const { done, resolve, reject } of this.pending.values()) {
      if (done) resolve(done);
      else reject(new Failure({ code: "closed" }));
    }
    this.pending.clear();
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.channel) this.ping(WAKING_ANSWER_MS);
    else this.connect();
  };

  private connect(): void {
    clearTimeout(this.retry);
    const { token } = this;
    this.lastRefusal = undefined;
    this.channel = this.backend.connect(this.code, {
      onOpen: () =>
        this.channel?.send({ type: "hello", protocol: PROTOCOL, token, language: language.peek() }),
      onMessage: (message) => this.receive(message),
      onClose: (code, reason) => {
        const { lastRefusal: refusal } = this;
        this.turnedAway.value = refusal?.code.startsWith("too_many_") ? refusal : undefined;
        if (code < FINAL_CLOSE_CODES) return this.reconnect();
        this.close();
        this.listener.onRefused(new Failure(this.lastRefusal ?? { code: reason || "no_room" }));
      },
    });
    this.expectAnswer(ANSWER_MS);
  }

  private disconnect(): void {
    clearTimeout(this.retry);
    this.stopExpecting();
    this.channel?.close();
    this.channel = null;
    this.status.value = "offline";
  }

  private reconnect(): void {
    this.disconnect();
    // The random part keeps all of a room's devices from reconnecting at the same instant.
    const delay = Math.min(250 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
  }

  private write(message: ClientMessage): boolean {
    if (this.status.peek() === "offline" || !this.channel) return false;
    this.channel.send(message);
    return true;
  }

  private ping(timeoutMs: number): void {
    if (this.write({ type: "ping" })) this.expectAnswer(timeoutMs);
  }

  private expectAnswer(timeoutMs: number): void {
    this.deadline ??= setTimeout(() => this.reconnect(), timeoutMs);
  }

  private stopExpecting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private receive(message: ServerMessage): void {
    this.stopExpecting();
    const first = message.type === "state" && this.status.peek() === "offline";
    if (first) {
      this.failures = 0;
      this.turnedAway.value = undefined;
      this.connectCount.value++;
    }
    if (message.type === "state") {
      if (first || message.version > this.version) this.status.value = "online";
      this.lastRefusal = undefined;
      this.version = message.version;
    }
    const unanswered = first ? [...this.pending.values()].filter(({ done }) => !done) : [];
    if (message.type === "done" || message.type === "refused") this.answer(message);
    else this.listener.onMessage(message, first);
    for (const pending of unanswered) this.resend(pending);
    for (const [id, { done, resolve }] of this.pending) {
      if (done && done.version <= this.version) {
        this.pending.delete(id);
        resolve(done);
      }
    }
  }

  private resend({ command, stillWanted, reject }: Pending): void {
    if (!this.pending.has(command.id)) return;
    if (stillWanted()) {
      if (this.write(command)) this.expectAnswer(ANSWER_MS);
      return;
    }
    this.pending.delete(command.id);
    reject(new Failure({ code: "stale" }));
  }

  private answer(answer: DoneMessage | RefusedMessage): void {
    const pending = this.pending.get(answer.id ?? "");
    if (!pending) {
      if (answer.type !== "refused" || answer.id !== null) return;
      this.lastRefusal = answer;
      // This refusal means that a bot's move could not be saved.
      if (answer.code === "unavailable" && this.status.peek() === "online")
        this.status.value = "unsaved";
      return;
    }
    const unsaved = answer.type === "refused" && answer.code === "unavailable";
    this.status.value = unsaved ? "unsaved" : "online";
    if (unsaved) {
      setTimeout(() => this.resend(pending), RESEND_MS);
    } else if (answer.type === "done") {
      pending.done = answer;
    } else {
      this.pending.delete(pending.command.id);
      pending.reject(new Failure(answer));
    }
  }
}
