import type { GameResult } from "../../saved/results";

/** A date by this device's own clock, as `2026-03-01`. */
export function dateOf(day: Date): string {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Noon on a date, which no change of the clocks moves to another day. */
export const dayOf = (date: string) => new Date(`${date}T12:00:00`);

/** Days in a row whose deal was played to the end, up to `date` or, if that is still to come, the day before. */
export function dailyStreak(results: GameResult[], date: string): number {
  const played = new Set(results.map(({ daily }) => daily));
  const day = dayOf(date);
  if (!played.has(date)) day.setDate(day.getDate() - 1);
  let days = 0;
  for (; played.has(dateOf(day)); day.setDate(day.getDate() - 1)) days++;
  return days;
}
