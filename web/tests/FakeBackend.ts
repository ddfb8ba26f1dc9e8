import type { Backend, ChannelListener } from "../src/connection/Backend";
import type { ClientMessage, Command, ServerMessage } from "../src/protocol";

/** A backend whose service is played by the test. */
export class FakeBackend implements Backend {
  canInvite = true;
  canDrop = true;
  hasAddress = true;
  readonly channels: { listener: ChannelListener; sent: ClientMessage[]; closed: boolean }[] = [];

  request<Answer>(): Promise<Answer> {
    throw new Error("These tests make no requests.");
  }

  connect(_code: string, listener: ChannelListener) {
    const channel = { listener, sent: [] as ClientMessage[], closed: false };
    this.channels.push(channel);
    return {
      send: (message: ClientMessage) => void channel.sent.push(message),
      close() {
        channel.closed = true;
      },
    };
  }

  get latest() {
    return this.channels.at(-1) as FakeBackend["channels"][number];
  }

  /** The commands sent over the latest channel. */
  get commands(): Command[] {
    return this.latest.sent.filter((message) => "id" in message);
  }

  /** Opens the latest channel, and answers its hello. */
  accept(state: ServerMessage): void {
    this.latest.listener.onOpen();
    this.say(state);
  }

  say(message: ServerMessage): void {
    this.latest.listener.onMessage(message);
  }

  done(version: number, result?: Record<string, unknown>): void {
    this.say({ type: "done", id: this.commands.at(-1)?.id ?? "", version, result });
  }

  refuse(code: string, id: string | null = this.commands.at(-1)?.id ?? null): void {
    this.say({ type: "refused", id, code, args: {}, message: code });
  }

  drop(code = 1006): void {
    this.latest.listener.onClose(code, "");
  }
}
