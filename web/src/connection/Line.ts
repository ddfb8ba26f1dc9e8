import { signal } from "@preact/signals";
import { language } from "../language";
import {
  type ClientMessage,
  type Command,
  type DoneMessage,
  PROTOCOL,
  type RefusedMessage,
  type ServerMessage,
} from "../protocol";
import { Failure, randomId } from "./api";

type WithoutId<C> = C extends unknown ? Omit<C, "id"> : never;
export type Order = WithoutId<Command>;

interface Waiting {
  command: Command;
  done?: DoneMessage;
  resolve: (done: DoneMessage) => void;
  reject: (failure: Failure) => void;
}

interface Listener {
  /** `first` marks the state that answers a hello, whose events are history and not news. */
  hear(message: ServerMessage, first: boolean): void;
  /** The server has said not to come back. */
  dismissed(failure: Failure): void;
}

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 8000;
const WAKING_ANSWER_MS = 3000;
const RESEND_MS = 1000;
const LONGEST_RETRY_MS = 4000;
const FINAL_CLOSE_CODES = 4000;

/** A room's socket, kept open through sleep and restarts. A command is sent until it is answered. */
export class Line {
  readonly status = signal<"offline" | "online" | "unsaved">("offline");
  /** How many times the server has answered a hello. */
  readonly arrivals = signal(0);
  private socket: WebSocket | null = null;
  private readonly waiting = new Map<string, Waiting>();
  private readonly closing = new AbortController();
  private readonly heartbeat = setInterval(() => this.probe(ANSWER_MS), HEARTBEAT_MS);
  private deadline: number | undefined;
  private retry: number | undefined;
  private failures = 0;
  private version = -1;
  private farewell: RefusedMessage | undefined;

  constructor(
    private readonly code: string,
    private readonly token: string,
    private readonly listener: Listener,
  ) {
    // A phone that slept has a socket that is dead without having closed.
    const wake = () => {
      if (document.hidden) return;
      if (this.socket) this.probe(WAKING_ANSWER_MS);
      else this.connect();
    };
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", wake, { signal });
    for (const event of ["online", "offline", "pageshow"])
      addEventListener(event, wake, { signal });
    this.connect();
  }

  /** Resolves once the command is done and the state that shows it is here. Throws a `Failure`. */
  send(order: Order): Promise<DoneMessage> {
    const command = { ...order, id: randomId() } as Command;
    return new Promise((resolve, reject) => {
      this.waiting.set(command.id, { command, resolve, reject });
      if (this.write(command)) this.expectAnswer(ANSWER_MS);
    });
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  private connect(): void {
    clearTimeout(this.retry);
    const address = new URL(`api/rooms/${this.code}/socket`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    const { token } = this;
    const hello = { type: "hello", protocol: PROTOCOL, token, language: language.peek() };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      if (code < FINAL_CLOSE_CODES) return this.reconnect();
      this.close();
      this.listener.dismissed(new Failure(this.farewell ?? { code: reason || "no_room" }));
    };
    this.socket = socket;
    this.farewell = undefined;
    this.expectAnswer(ANSWER_MS);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.stopExpecting();
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.status.value = "offline";
  }

  private reconnect(): void {
    this.hangUp();
    // The random part keeps a whole table from knocking at the same instant.
    const delay = Math.min(250 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
  }

  private write(message: ClientMessage): boolean {
    if (this.status.peek() === "offline" || this.socket?.readyState !== WebSocket.OPEN)
      return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  private probe(patience: number): void {
    if (this.write({ type: "ping" })) this.expectAnswer(patience);
  }

  private expectAnswer(patience: number): void {
    this.deadline ??= setTimeout(() => this.reconnect(), patience);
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
      this.arrivals.value++;
      this.status.value = "online";
      for (const { command } of this.waiting.values()) this.write(command);
    }
    if (message.type === "state") {
      if (message.version > this.version) this.status.value = "online";
      this.farewell = undefined;
      this.version = message.version;
    }
    if (message.type === "done" || message.type === "refused") this.answer(message);
    else this.listener.hear(message, first);
    for (const [id, { done, resolve }] of this.waiting) {
      if (done && done.version <= this.version) {
        this.waiting.delete(id);
        resolve(done);
      }
    }
  }

  private answer(answer: DoneMessage | RefusedMessage): void {
    const waiting = this.waiting.get(answer.id ?? "");
    if (!waiting) {
      if (answer.type !== "refused" || answer.id !== null) return;
      this.farewell = answer;
      // It is a bot's move that could not be saved.
      if (answer.code === "unavailable" && this.status.peek() === "online")
        this.status.value = "unsaved";
      return;
    }
    const { command } = waiting;
    const unknown = answer.type === "refused" && answer.code === "unavailable";
    this.status.value = unknown ? "unsaved" : "online";
    if (unknown) {
      setTimeout(() => this.waiting.has(command.id) && this.write(command), RESEND_MS);
    } else if (answer.type === "done") {
      waiting.done = answer;
    } else {
      this.waiting.delete(command.id);
      waiting.reject(new Failure(answer));
    }
  }
}
