/** The host's side of one guest's channel. It passes messages to the worker under the guest's name. */

import * as v from "valibot";
import { randomId } from "../../base/randomId";
import { CLOSE, MAX_MESSAGE } from "../../protocol";
import type { Exchange, Port, Reply } from "../Port";
import type { Answered, Guest, Opening } from "../worker/messages";
import { guestSockets } from "./guestSockets";
import type { MakeWire, Wire } from "./Wire";

// docs/protocol.md states these limits. The service applies its own as well.
const LONGEST_LINE = 8 * MAX_MESSAGE;
const OPEN_AT_ONCE = 16;
const UNSENT_PIECES = 256;
const [BURST, PER_SECOND, COST_OF_OPENING] = [1000, 200, 5];
const TOO_BIG = 1009;

const id = v.pipe(v.number(), v.safeInteger());
const short = v.pipe(v.string(), v.regex(/^[ -~]{0,200}$/));
const FROM_GUEST = v.variant("type", [
  v.object({
    type: v.literal("request"),
    id,
    method: short,
    path: short,
    body: v.string(),
    language: short,
  }),
  v.object({ type: v.literal("connect"), id, room: short }),
  v.object({ type: v.literal("send"), id, text: v.string() }),
  v.object({ type: v.literal("close"), id }),
]);

interface Open {
  type: Opening["type"];
  /** It is undefined if the worker could not be started. */
  exchange: Promise<Exchange | undefined>;
}

export class Relay {
  private readonly wire: Wire;
  private readonly guest: Guest;
  /** The guest's requests and sockets, by the guest's own ids. */
  private readonly open = new Map<number, Open>();
  private allowance = { left: BURST, at: performance.now() };

  constructor(
    makeWire: MakeWire,
    room: string,
    private readonly worker: () => Promise<Port>,
  ) {
    this.guest = { address: randomId(), guest_of: room };
    this.wire = makeWire(LONGEST_LINE, {
      onMessage: (message) => this.receive(message),
      onHeard: (heard) => heard || this.dropAll(),
      onClose: () => this.dropAll(),
    });
  }

  private receive(data: unknown): void {
    const { success, output: message } = v.safeParse(FROM_GUEST, data);
    const opens = success && (message.type === "request" || message.type === "connect");
    if (!success || !this.spend(opens ? COST_OF_OPENING : 1)) this.wire.close();
    else if (message.type === "close") this.end(message.id);
    else if (message.type === "send") this.pass(message.id, message.text);
    else this.begin(message.id, message);
  }

  /** False once the guest has sent so much that it must be cut off. */
  private spend(cost: number): boolean {
    const [{ left, at }, now] = [this.allowance, performance.now()];
    const refilled = Math.min(BURST, left + ((now - at) * PER_SECOND) / 1000);
    this.allowance = { left: refilled - cost, at: now };
    return refilled >= cost;
  }

  private begin(id: number, opening: Opening): void {
    // A guest who has stopped reading is not told, or the refusals would pile up too.
    if (this.open.has(id) || this.wire.unsent > UNSENT_PIECES) return;
    if (this.open.size >= OPEN_AT_ONCE) {
      this.wire.send(turnedAway(id, opening.type));
      return;
    }
    const onReply = (reply: Reply) => this.open.get(id) === open && this.answer(id, open, reply);
    const exchange = this.worker().then(
      (port) => port.begin({ ...opening, guest: this.guest }, onReply),
      () => void onReply({ type: "stopped" }),
    );
    const open = { type: opening.type, exchange };
    this.open.set(id, open);
    if (open.type === "connect") guestSockets.value++;
  }

  private pass(id: number, text: string): void {
    const open = this.open.get(id);
    if (open?.type !== "connect") return;
    if (new TextEncoder().encode(text).length <= MAX_MESSAGE)
      open.exchange.then((exchange) => exchange?.send(text));
    else this.answer(id, open, { type: "closed", id, code: TOO_BIG, reason: "" });
  }

  private answer(id: number, { type }: Open, reply: Reply): void {
    if (reply.type !== "message") this.forget(id);
    this.wire.send(reply.type === "stopped" ? turnedAway(id, type) : { ...reply, id });
    if (reply.type === "message" && this.wire.unsent > UNSENT_PIECES) this.dropAll();
  }

  /** A request keeps its place until it is answered, as the worker cannot be told to drop it. */
  private end(id: number): void {
    if (this.open.get(id)?.type === "connect") this.forget(id);
  }

  private forget(id: number): void {
    const open = this.open.get(id);
    this.open.delete(id);
    open?.exchange.then((exchange) => exchange?.end());
    if (open?.type === "connect") guestSockets.value--;
  }

  /** The guest is away from now on. The channel stays, as it may come back to life by itself. */
  private dropAll(): void {
    for (const [id, open] of this.open)
      if (open.type === "connect") this.answer(id, open, { type: "stopped" });
  }
}

function turnedAway(id: number, type: Opening["type"]): Answered {
  if (type === "connect") return { type: "closed", id, code: CLOSE.TRY_LATER, reason: "" };
  return { type: "response", id, status: 503, body: '{"type": "refused", "code": "busy"}' };
}
