// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeBackend } from "../../tests/FakeBackend";
import { state } from "../../tests/messages";
import { CLOSE } from "../protocol";
import { RoomSocket } from "./RoomSocket";

const MOVE = { type: "move", step: 1, move: "7" } as const;
const listener = { onMessage: vi.fn(), onRefused: vi.fn() };
let backend: FakeBackend;
let socket: RoomSocket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  backend = new FakeBackend();
  socket = new RoomSocket(backend, "BCDFGH", "secret", listener);
  backend.accept(state(1));
});
afterEach(() => socket.close());

function reconnect(version: number): void {
  backend.drop();
  vi.advanceTimersByTime(250);
  backend.accept(state(version));
}

test("a dropped channel is opened again, with the token", () => {
  reconnect(2);
  expect(backend.channels.map(({ closed }) => closed)).toEqual([true, false]);
  expect(backend.latest.sent).toMatchObject([{ type: "hello", token: "secret" }]);
  expect(listener.onMessage).toHaveBeenLastCalledWith(state(2), true);
  expect(socket.status.value).toBe("online");
});

test("retries slow down, to four seconds at most", () => {
  const waits = Array.from({ length: 8 }, () => {
    const dropped = Date.now();
    backend.drop();
    vi.advanceTimersToNextTimer();
    if (backend.latest.closed) vi.advanceTimersToNextTimer(); // That was the heartbeat.
    return Date.now() - dropped;
  });
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(waits[7]).toBeGreaterThanOrEqual(2000);
  expect(Math.max(...waits)).toBeLessThanOrEqual(4000);
});

test("a channel that is dead without having closed is replaced when the phone wakes", () => {
  dispatchEvent(new Event("visibilitychange"));
  expect(backend.latest.sent.at(-1)).toEqual({ type: "ping" });
  vi.advanceTimersByTime(3250);
  expect(backend.channels).toHaveLength(2);
});

test("an unanswered command is sent again under the same id", async () => {
  const sent = socket.send(MOVE);
  const before = backend.commands;
  reconnect(1);
  expect(backend.commands).toEqual(before);
  backend.done(1);
  await expect(sent).resolves.toMatchObject({ type: "done" });
});

test("a command that is no longer wanted is not sent again", async () => {
  const sent = socket.send({ type: "skip" }, () => false);
  reconnect(2);
  expect(backend.commands).toEqual([]);
  await expect(sent).rejects.toThrow("stale");
});

test("a command that could not be saved is sent again", () => {
  socket.send(MOVE).catch(() => {});
  backend.refuse("unavailable");
  expect(socket.status.value).toBe("unsaved");
  vi.advanceTimersByTime(1000);
  expect(backend.commands).toEqual([backend.commands[0], backend.commands[0]]);
});

test("a command is done only when the state that shows it has come", async () => {
  const done = vi.fn();
  socket.send(MOVE).then(done);
  backend.done(2);
  await vi.advanceTimersByTimeAsync(0);
  expect(done).not.toHaveBeenCalled();
  backend.say(state(2));
  await vi.advanceTimersByTimeAsync(0);
  expect(done).toHaveBeenCalled();
});

test("closing settles every command, and leaves nothing running", async () => {
  const unanswered = socket.send(MOVE);
  const answered = socket.send({ type: "pause" });
  backend.done(2);
  socket.close();
  await expect(unanswered).rejects.toThrow("closed");
  await expect(answered).resolves.toMatchObject({ version: 2 });
  await expect(socket.send(MOVE)).rejects.toThrow("closed");
  dispatchEvent(new Event("online"));
  expect([vi.getTimerCount(), backend.channels.length]).toEqual([0, 1]);
});

test("a final close gives its reason, settles commands, and is not retried", async () => {
  const sent = socket.send(MOVE);
  backend.refuse("removed", null);
  backend.drop(CLOSE.REMOVED);
  await expect(sent).rejects.toThrow("closed");
  expect(listener.onRefused.mock.lastCall?.[0].message).toBe("removed");
  vi.advanceTimersByTime(60_000);
  expect(backend.channels).toHaveLength(1);
});
