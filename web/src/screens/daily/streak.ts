import type { GameResult } from "../../saved/results";

/** A date by this device's own clock, as `2026-03-01`. */
export function dateOf(day: Date): string {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Returns noon on a date, so that a change of the clocks cannot move it to another day. */
export const dayOf = (date: string) => new Date(`${date}T12:00:00`);

/** Counts the days in a row whose deal was finished, up to `date` or else the day before it. */
export function dailyStreak(results: GameResult[], date: string): number {
  const played = new Set(results.map(({ daily }) => daily));
  const day = dayOf(date);
  if (!played.has(date)) day.setDate(day.getDate() - 1);
  let days = 0;
  for (; played.has(dateOf(day)); day.setDate(day.getDate() - 1)) days++;
  return days;
}
