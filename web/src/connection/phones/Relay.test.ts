import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { damagedData, damagedText, seeded } from "../../../tests/fuzz";
import { CLOSE, MAX_MESSAGE } from "../../protocol";
import { Port } from "../Port";
import type { Asked, Guest } from "../worker/messages";
import { guestSockets } from "./guestSockets";
import { Relay } from "./Relay";
import { Wire } from "./Wire";

const REQUEST = { type: "request", method: "GET", path: "api/rules", body: "", language: "cy" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The test plays both the guest and the worker. Browser tests use real ones. */
function relayed() {
  const [asked, pieces] = [[] as Asked[], [] as Uint8Array[]];
  const port = new Port((message) => asked.push(message));
  const channel = {
    readyState: "open",
    bufferedAmount: 0,
    send: (piece: Uint8Array) => pieces.push(piece),
    close: () => Object.assign(channel, { readyState: "closed" }),
  } as unknown as RTCDataChannel;
  new Relay(
    (...given) => new Wire(channel, ...given),
    "BCDFGH",
    async () => port,
  );
  onTestFinished(() => channel.onclose?.(new Event("close")));
  async function say(...messages: unknown[]) {
    for (const message of messages) {
      const data = `${typeof message === "string" ? message : JSON.stringify(message)}\n`;
      channel.onmessage?.({ data } as MessageEvent);
    }
    await vi.advanceTimersByTimeAsync(0);
  }
  const heard = async () =>
    (await new Blob(pieces as BlobPart[]).text())
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { asked, pieces, port, channel, say, heard };
}

test("a guest cannot choose whose guest it is, or use another's socket", async () => {
  const { asked, say } = relayed();
  await say({ ...REQUEST, id: 7, guest: { address: "", guest_of: null } });
  await say({ type: "send", id: 1, text: "{}" }, { type: "close", id: 1 });
  expect(asked).toEqual([
    { ...REQUEST, id: 1, guest: { address: expect.stringMatching(/\w+/), guest_of: "BCDFGH" } },
  ]);
});

test.each([
  "not JSON",
  "null",
  { type: "start", id: 1 },
  { ...REQUEST, id: 1, language: "\ud800" },
  { ...REQUEST, id: 1, body: "x".repeat(9 * MAX_MESSAGE) },
])("a guest who sends what no page would is cut off: %#", async (message) => {
  const { asked, channel, say } = relayed();
  await say(message);
  expect([channel.readyState, asked]).toEqual(["closed", []]);
});

test("a damaged frame, cut into pieces anywhere, reaches the worker whole or not at all", async () => {
  const [connect, random] = [{ type: "connect", id: 1, room: "BCDFGH" }, seeded()];
  const frames = [{ ...REQUEST, id: 2 }, connect, { type: "send", id: 1, text: "é🎩" }];
  for (let round = 0; round < 300; round++) {
    const { asked, channel, say } = relayed();
    await say(connect);
    const frame = frames[round % 3];
    const line =
      round % 2
        ? JSON.stringify(damagedData(frame, random))
        : damagedText(JSON.stringify(frame), random);
    const bytes = new TextEncoder().encode(`${line}\n`);
    const cut = random(bytes.length);
    for (const data of [bytes.slice(0, cut), bytes.slice(cut)])
      channel.onmessage?.({ data } as MessageEvent);
    await say();
    channel.onclose?.(new Event("close"));
    for (const { id, guest, ...texts } of asked as (Asked & { guest?: Guest })[]) {
      expect([typeof id, guest?.guest_of ?? "BCDFGH"]).toEqual(["number", "BCDFGH"]);
      expect(Object.values(texts).filter((text) => typeof text !== "string")).toEqual([]);
    }
  }
  expect(guestSockets.value).toBe(0);
});

test("a message over the server's limit closes its socket", async () => {
  const { asked, say, heard } = relayed();
  const text = "é".repeat(MAX_MESSAGE / 2 + 1);
  await say({ type: "connect", id: 5, room: "BCDFGH" }, { type: "send", id: 5, text });
  expect(await heard()).toMatchObject([{ type: "closed", id: 5, code: 1009 }]);
  expect(asked.map(({ type }) => type)).toEqual(["connect", "close"]);
});

test("a flood costs the worker sixteen requests, even if each is withdrawn", async () => {
  const { asked, channel, say } = relayed();
  for (let id = 0; id < 500; id++) await say({ ...REQUEST, id }, { type: "close", id });
  expect([channel.readyState, asked.length]).toEqual(["closed", 16]);
});

test("a long answer comes whole, in pieces, and waits for the guest to take them", async () => {
  const { pieces, port, channel, say, heard } = relayed();
  const body = "é🎩".repeat(50_000);
  await say({ ...REQUEST, id: 9 });
  Object.assign(channel, { bufferedAmount: 1e6 });
  port.deliver({ type: "response", id: 1, status: 200, body });
  expect(pieces).toEqual([]);
  Object.assign(channel, { bufferedAmount: 0 }).onbufferedamountlow?.(new Event(""));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(MAX_MESSAGE);
  expect(await heard()).toEqual([{ type: "response", id: 9, status: 200, body }]);
});

test("a guest who stops reading loses their socket, and nothing more piles up", async () => {
  const { port, channel, say, heard } = relayed();
  await say({ type: "connect", id: 1, room: "BCDFGH" });
  Object.assign(channel, { bufferedAmount: 1e6 });
  for (let count = 0; count < 1000; count++) port.deliver({ type: "message", id: 1, text: "{}" });
  Object.assign(channel, { bufferedAmount: 0 }).onbufferedamountlow?.(new Event(""));
  const messages = await heard();
  expect(messages.length).toBeLessThan(260);
  expect(messages.at(-1)).toMatchObject({ type: "closed", code: CLOSE.TRY_LATER });
});

test("a host that wakes drops every socket before it hears anyone, and keeps the channels", async () => {
  const guests = [relayed(), relayed()];
  for (const { say } of guests) await say({ type: "connect", id: 1, room: "BCDFGH" });
  expect(guestSockets.value).toBe(2);
  vi.setSystemTime(Date.now() + 60_000);
  await guests[0]?.say({ type: "connect", id: 2, room: "BCDFGH" });
  expect(guests.map(({ asked }) => asked.map(({ type }) => type))).toEqual([
    ["connect", "close", "connect"],
    ["connect", "close"],
  ]);
  expect(guests.map(({ channel }) => channel.readyState)).toEqual(["open", "open"]);
});
