// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { result } from "../../tests/results";
import { levelOf, tally } from "./results";

const [SAFE, HAT] = [result("safe"), result("hat", { place: 2 })];

test("a streak is the games since the last hat, and the best is the longest", () => {
  expect(tally([SAFE, SAFE, HAT, SAFE])).toEqual({ games: 4, hats: 1, streak: 1, best: 2 });
});

test.each([{ helped: true }, { challenge: true }, { late: true }])(
  "a game with %o is counted, but neither adds to a streak nor ends it",
  (mark) => {
    const games = [SAFE, { ...SAFE, ...mark }, { ...HAT, ...mark }, SAFE];
    expect(tally(games)).toEqual({ games: 4, hats: 1, streak: 2, best: 2 });
  },
);

test("a game alone counts for its hardest bot, and a game with a friend for none", () => {
  expect(levelOf(result("alone", { bots: ["expert", null, "beginner"] }))).toBe("expert");
  expect(levelOf(result("together", { bots: ["expert", null, null] }))).toBeNull();
});
