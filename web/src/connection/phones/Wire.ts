/**
 * Messages over a data channel, as lines of JSON. A long one is sent in pieces, as fast as the other
 * phone takes them. An empty line is the heartbeat.
 */

/** Every browser takes a piece of this size. */
const PIECE_BYTES = 16_000;
const BUFFERED_BYTES = 256_000;
const HEARTBEAT_MS = 1000;
const SILENCE_MS = 6000;

export interface WireListener {
  onMessage(message: unknown): void;
  /** The other phone has fallen silent, or has been heard again. */
  onHeard(heard: boolean): void;
  /** The channel has closed for good. */
  onClose(): void;
}

/** Makes a wire, which is closed if it is sent a line of more than `longest` characters. */
export type MakeWire = (longest: number, listener: WireListener) => Wire;

const wires = new Set<Wire>();

export class Wire {
  private decoder = new TextDecoder();
  private outbox: Uint8Array<ArrayBuffer>[] = [];
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private line = "";
  private heardAt: number | null = Date.now();

  /** The channel must be open. */
  constructor(
    private channel: RTCDataChannel,
    private readonly longest: number,
    private readonly listener: WireListener,
  ) {
    wires.add(this);
    this.listen();
  }

  /** Carries on over another channel. Whatever was on its way is lost, as after any silence. */
  moveTo(channel: RTCDataChannel): void {
    this.channel.onmessage = this.channel.onclose = null;
    [this.channel, this.decoder, this.outbox, this.line] = [channel, new TextDecoder(), [], ""];
    this.listen();
    this.fallSilent();
    this.beat();
  }

  private listen(): void {
    const { channel } = this;
    channel.binaryType = "arraybuffer";
    channel.bufferedAmountLowThreshold = BUFFERED_BYTES / 2;
    channel.onbufferedamountlow = () => this.flush();
    channel.onmessage = ({ data }) => this.receive(data);
    channel.onclose = () => this.close();
  }

  /** The pieces that are waiting for the other phone to take earlier ones. */
  get unsent(): number {
    return this.outbox.length;
  }

  send(message: object | string): void {
    if (wires.has(this)) this.write(`${JSON.stringify(message)}\n`);
  }

  close(): void {
    if (!wires.delete(this)) return;
    clearInterval(this.heartbeat);
    this.channel.onmessage = null;
    this.channel.close();
    this.listener.onClose();
  }

  private write(text: string): void {
    const bytes = new TextEncoder().encode(text);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      this.outbox.push(bytes.subarray(at, at + PIECE_BYTES));
    this.flush();
  }

  private flush(): void {
    const { channel } = this;
    while (channel.readyState === "open" && channel.bufferedAmount < BUFFERED_BYTES) {
      const piece = this.outbox.shift();
      if (!piece) return;
      channel.send(piece);
    }
  }

  private beat(): void {
    Wire.noticeSilences();
    if (this.outbox.length === 0 && this.channel.bufferedAmount === 0) this.write("\n");
  }

  /** All are checked together, so a phone that wakes drops every socket before it opens any. */
  private static noticeSilences(): void {
    for (const wire of wires) if (Date.now() - (wire.heardAt ?? 0) >= SILENCE_MS) wire.fallSilent();
  }

  private fallSilent(): void {
    if (this.heardAt === null) return;
    this.heardAt = null;
    this.listener.onHeard(false);
  }

  private receive(piece: ArrayBuffer | string): void {
    Wire.noticeSilences();
    const wasSilent = this.heardAt === null;
    this.heardAt = Date.now();
    if (wasSilent) this.listener.onHeard(true);
    const text = typeof piece === "string" ? piece : this.decoder.decode(piece, { stream: true });
    const [rest = "", ...later] = text.split("\n");
    const lines = [this.line + rest, ...later];
    if (lines.some((line) => line.length > this.longest)) this.close();
    this.line = lines.pop() ?? "";
    for (const line of lines) if (line && wires.has(this)) this.read(line);
  }

  private read(line: string): void {
    let message: unknown;
    try {
      message = JSON.parse(line);
    } catch {
      this.close();
      return;
    }
    this.listener.onMessage(message);
  }
}
