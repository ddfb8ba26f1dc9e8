import { expect, test } from "vitest";
import type { GameResult } from "../../saved/results";
import { dailyStreak } from "./streak";

const played = ["2027-12-28", "2027-12-30", "2027-12-31", "2028-01-01", undefined].map(
  (daily) => ({ daily }) as GameResult,
);

test("the streak counts days in a row, across the end of a year", () => {
  expect(dailyStreak(played, "2028-01-01")).toBe(3);
});

test("it stands until a whole day has been missed", () => {
  expect([dailyStreak(played, "2028-01-02"), dailyStreak(played, "2028-01-03")]).toEqual([3, 0]);
});
