// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { dateOf, daysAfter, isDate } from "./dates";

afterEach(() => void vi.unstubAllEnvs());

test("only a day that the calendar has is a date", () => {
  const wrong = ["2026-02-30", "2027-02-29", "2026-13-01", "2026-3-1", "2026-03-01x", "today", ""];
  expect([...wrong, "2028-02-29"].filter(isDate)).toEqual(["2028-02-29"]);
});

test("the date is the device's own", () => {
  const dates = ["Pacific/Honolulu", "Pacific/Kiritimati"].map((zone) => {
    vi.stubEnv("TZ", zone);
    return dateOf(new Date("2027-03-01T09:00:00Z"));
  });
  expect(dates).toEqual(["2027-02-28", "2027-03-01"]);
});

// Santiago's clocks change at midnight, and Lord Howe's by half an hour.
test.each(["Europe/London", "America/Santiago", "Australia/Lord_Howe"])(
  "no change of the clocks in %s skips or repeats a day",
  (zone) => {
    vi.stubEnv("TZ", zone);
    let date = "2027-01-01";
    for (let day = 2; day <= 800; day++) {
      date = daysAfter(date, 1);
      expect(date).toBe(new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10));
    }
  },
);
