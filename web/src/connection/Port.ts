import type { Answered, Asked, Opening } from "./worker/messages";

/** `stopped` means that the other end has gone, and that no answer will come. */
export type Reply = Answered | { type: "stopped" };

/** One request or one socket. After `end`, its listener is not called again. */
export interface Exchange {
  send(text: string): void;
  end(): void;
}

/** One end of a line to a worker, which is on this device or on the host's phone. */
export class Port {
  private readonly listeners = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  constructor(private readonly post: (message: Asked) => void) {}

  begin(opening: Opening, listener: (reply: Reply) => void): Exchange {
    const id = ++this.lastId;
    this.listeners.set(id, listener);
    this.post({ ...opening, id });
    return {
      send: (text) => this.post({ type: "send", id, text }),
      end: () => {
        this.listeners.delete(id);
        if (opening.type === "connect") this.post({ type: "close", id });
      },
    };
  }

  deliver(reply: Answered): void {
    this.listeners.get(reply.id)?.(reply);
  }

  stopAll(): void {
    const listeners = [...this.listeners.values()];
    this.listeners.clear();
    for (const listener of listeners) listener({ type: "stopped" });
  }
}
