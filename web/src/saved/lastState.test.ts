// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { state } from "../../tests/messages";
import { lastState, rememberState } from "./lastState";
import { write } from "./store";

const STATE = state(1, {}, { code: "BCDFGH" });

test("the last state is kept for its own room only", () => {
  rememberState(STATE);
  expect([lastState("BCDFGH"), lastState("JKLMNP")]).toEqual([STATE, null]);
});

test("a state that another build stored, without today's fields, is ignored", async () => {
  const old = { ...STATE, views: [{ phase: "play", seat: 0, turn: 0, moves: ["pickup"] }] };
  const build = "https://example.org/assets/index-dRzfWRQS.js";
  await write([{ folder: "device", name: "last_state", value: { build, state: old } }]);
  expect(lastState("BCDFGH")).toBeNull();
});
