// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeBackend } from "../../tests/FakeBackend";
import { state } from "../../tests/messages";
import { isNews } from "../base/history";
import type { EventData } from "../protocol";
import { RoomConnection } from "./RoomConnection";

vi.mock("../base/language", async (original) => ({ ...(await original()), t: (id: string) => id }));

const played = (...cards: string[]): EventData[] =>
  cards.map((card) => ({ type: "play", cards: [card] }));
const UNDONE = { log_restarted: true };
let backend: FakeBackend;
let connection: RoomConnection;

async function answerLog(step: number, events: EventData[]): Promise<void> {
  expect(backend.commands.at(-1)?.type).toBe("log");
  backend.done(step, { step, events });
  await vi.advanceTimersByTimeAsync(0);
}

function reconnect(version: number): void {
  backend.drop();
  vi.advanceTimersByTime(250);
  backend.accept(state(version, { events: played("3S") }));
}

beforeEach(async () => {
  vi.useFakeTimers();
  backend = new FakeBackend();
  connection = new RoomConnection("BCDFGH", "secret", () => {}, backend);
  backend.accept(state(1, { events: played("3S") }));
  await answerLog(1, played("2S", "3S"));
});
afterEach(() => connection.socket.close());

test("the log is the whole game, and only what has just happened is news", () => {
  backend.say(state(2, { events: played("4S", "5S") }));
  expect(connection.events.value).toEqual(played("2S", "3S", "4S", "5S"));
  expect(connection.events.value.map(isNews)).toEqual([false, true, true, true]);
});

test("reconnecting to the same position repeats no event", () => {
  const before = connection.events.value;
  reconnect(1);
  expect([connection.events.value, backend.commands]).toEqual([before, []]);
});

test("moves made while the log is on its way are kept, once each and in order", async () => {
  reconnect(3);
  backend.say(state(4, { events: played("5S") }));
  backend.say(state(5, { events: played("6S") }));
  await answerLog(4, played("2S", "3S", "4S", "5S"));
  expect(connection.events.value).toEqual(played("2S", "3S", "4S", "5S", "6S"));
});

test("after an undo the log is asked for until it comes", async () => {
  backend.say(state(2, UNDONE));
  backend.refuse("slow_down");
  await vi.advanceTimersByTimeAsync(1000);
  await answerLog(2, played("2S"));
  expect(connection.events.value).toEqual(played("2S"));
});

test("a new game starts a new list, which the old game's log does not replace", async () => {
  backend.say(state(2, UNDONE));
  backend.say(state(3, { events: [{ type: "deal" }] }, { game: 2 }));
  await answerLog(2, played("2S"));
  expect(connection.events.value).toEqual([{ type: "deal" }]);
});

test("a command that is waiting for its answer is not sent twice", () => {
  for (const _ of [1, 2]) connection.attempt({ type: "add_bot", bot: "lowest" });
  expect(backend.commands.filter(({ type }) => type === "add_bot")).toHaveLength(1);
});

test("taps made offline are refused, and do not fire later", async () => {
  backend.drop();
  await expect(connection.attempt({ type: "undo", step: 1 })).resolves.toBe("not-sent");
  vi.advanceTimersByTime(250);
  backend.accept(state(1));
  expect(backend.commands).toEqual([]);
});

test("a command that was lost does not act on a later position", async () => {
  const refusal = connection.attempt({ type: "start", afresh: true });
  reconnect(2);
  await expect(refusal).resolves.toBe("");
  expect(backend.commands.map(({ type }) => type)).toEqual(["log"]);
});

test("leaving the screen settles a command without a word", async () => {
  const refusal = connection.attempt({ type: "pause" });
  connection.socket.close();
  await expect(refusal).resolves.toBe("");
});
