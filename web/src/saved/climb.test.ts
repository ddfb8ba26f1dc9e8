// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { result } from "../../tests/results";
import type { Level } from "../protocol";
import { climbOf } from "./climb";
import type { GameResult } from "./results";

/** Games against one bot: W is a win, and L a loss. */
const games = (outcomes: string, level: Level = "beginner", more: Partial<GameResult> = {}) =>
  [...outcomes].map((outcome) =>
    result("", { place: outcome === "W" ? 1 : 2, bots: [null, level], ...more }),
  );

test("a loss takes a star, but never one that is not there, nor a rung that has been passed", () => {
  expect(climbOf(games("LLWWWLW"))).toMatchObject({ height: 0, stars: { 0: 3 } });
  expect(climbOf(games("LLWWWLWWLLLL"))).toMatchObject({ height: 1, stars: { 0: 4, 1: 0 } });
});

test.each<Partial<GameResult>>([
  { helped: true },
  { challenge: true },
  { daily: "2027-03-01" },
  { bots: [null, "random"] },
  { bots: [null, null, "beginner"], players: 3 },
])("a game with %o does not count", (more) => {
  expect(climbOf(games("WWWW", "beginner", more)).stars[0]).toBe(0);
});

test("to beat a higher rung is to pass those below it", () => {
  const { height, stars } = climbOf(games("WWWW", "lowest"));
  expect([height, stars]).toEqual([3, [4, 4, 4, 0, 0, 0, 0, 0]]);
});

test("among several bots the weakest counts, and a middle place changes nothing", () => {
  const crowd: Partial<GameResult> = { bots: ["expert", null, "burner"], players: 3 };
  expect(climbOf(games("WLW", "burner", crowd)).stars).toEqual([0, 2, 0, 0, 0, 0, 0, 0]);
});
