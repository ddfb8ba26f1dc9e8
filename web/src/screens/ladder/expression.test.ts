import { expect, test, vi } from "vitest";
import type { EventData } from "../../protocol";
import { expressionOf } from "./expression";

vi.mock("../../base/language", () => ({ t: (id: string) => id, hasMessage: () => true }));

const BOTS = [null, "lowest", "expert"];
const reactions = (...events: EventData[]) => [1, 2].map((n) => expressionOf(events, n, BOTS));

test("all the bots feel for a player who picks up, and only one says so", () => {
  expect(reactions({ type: "pickup", seat: 0, count: 9 })).toEqual([
    { mood: "sorry", words: "remark.never-mind" },
    { mood: "sorry" },
  ]);
});

test("a bot speaks in character of its own move, and is calm again a round later", () => {
  const pickup: EventData = { type: "pickup", seat: 2, count: 9 };
  expect(reactions(pickup)[1]?.words).toBe("character-expert.pickup");
  const plays = Array<EventData>(4).fill({ type: "play", seat: 0 });
  expect(reactions(pickup, ...plays)).toEqual([undefined, undefined]);
});
