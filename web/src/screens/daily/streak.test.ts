// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { result } from "../../../tests/results";
import { dailyStreak, resultOn } from "./streak";

const played = ["2027-12-28", "2027-12-30", "2027-12-31", "2028-01-01", undefined].map((daily) =>
  result(`on ${daily}`, { daily }),
);
const late = (daily: string) => result(`after ${daily}`, { daily, late: true });

test("the streak counts days in a row, across the end of a year", () => {
  expect(dailyStreak(played, "2028-01-01")).toBe(3);
});

test("it stands until a whole day has been missed", () => {
  expect([dailyStreak(played, "2028-01-02"), dailyStreak(played, "2028-01-03")]).toEqual([3, 0]);
});

test("it is no shorter for someone who has travelled west, back into yesterday", () => {
  expect(dailyStreak(played, "2027-12-31")).toBe(3);
});

test("a day that was played late does not mend it", () => {
  expect(dailyStreak([...played, late("2027-12-29")], "2028-01-01")).toBe(3);
});

test("a date's result is the try on the day, or else the first after it", () => {
  const results = [late("2027-12-29"), late("2027-12-30"), ...played];
  const ids = ["2027-12-27", "2027-12-29", "2027-12-30"].map((date) => resultOn(results, date)?.id);
  expect(ids).toEqual([undefined, "after 2027-12-29", "on 2027-12-30"]);
});
