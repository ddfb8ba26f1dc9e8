// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { EventData } from "../protocol";
import { FakeBackend } from "../testing/FakeBackend";
import { state } from "../testing/messages";
import { RoomConnection } from "./RoomConnection";

const played = (...cards: string[]): EventData[] =>
  cards.map((card) => ({ type: "play", cards: [card] }));
let backend: FakeBackend;
let connection: RoomConnection;

beforeEach(() => {
  vi.useFakeTimers();
  backend = new FakeBackend();
  connection = new RoomConnection("BCDFGH", "secret", () => {}, backend);
  backend.accept(state(1, { events: played("3S") }));
});
afterEach(() => connection.socket.close());

test("events are kept in order, each as the object that came", () => {
  const [first] = connection.events.value;
  backend.say(state(2, { events: played("4S", "5S") }));
  expect(connection.events.value).toEqual(played("3S", "4S", "5S"));
  expect(connection.events.value[0]).toBe(first);
});

test("reconnecting to the same position repeats no event", () => {
  const before = connection.events.value;
  backend.drop();
  vi.advanceTimersByTime(250);
  backend.accept(state(1, { events: played("3S") }));
  expect(connection.events.value).toBe(before);
});

test("a new game starts a new list", () => {
  backend.say(state(2, { events: [{ type: "deal" }] }, { game: 2 }));
  expect(connection.events.value).toEqual([{ type: "deal" }]);
});

test("leaving the screen settles a command without a word", async () => {
  const refusal = connection.attempt({ type: "pause" });
  connection.socket.close();
  await expect(refusal).resolves.toBe("");
});
