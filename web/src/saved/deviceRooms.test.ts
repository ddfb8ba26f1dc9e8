// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { state } from "../../tests/messages";

const STATE = state(1, {}, { code: "BCDFGH" });

beforeEach(() => void vi.resetModules());

test("the last state is there after a reload, for its own room only", async () => {
  (await import("./deviceRooms")).rememberState(STATE);
  vi.resetModules();
  const { lastState } = await import("./deviceRooms");
  expect([lastState("BCDFGH"), lastState("JKLMNP")]).toEqual([STATE, null]);
});

test("a state that another release stored, without today's fields, is ignored", async () => {
  const old = { ...STATE, views: [{ phase: "play", seat: 0, turn: 0, moves: ["pickup"] }] };
  const build = "https://example.org/assets/index-dRzfWRQS.js";
  localStorage.setItem("idiot.device-table", JSON.stringify({ build, state: old }));
  expect((await import("./deviceRooms")).lastState("BCDFGH")).toBeNull();
});
