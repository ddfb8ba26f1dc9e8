import { daysAfter } from "../../base/dates";
import type { GameResult } from "../../saved/results";

/** The result that stands for a date: the try on the day itself, or else the first after it. */
export function resultOn(results: GameResult[], date: string): GameResult | undefined {
  const tries = results.filter(({ daily }) => daily === date);
  return tries.find(({ late }) => !late) ?? tries[0];
}

/**
 * Counts the days in a row whose deal was begun on the day, and finished. The run may end
 * yesterday, or even tomorrow for someone who has since travelled west.
 */
export function dailyStreak(results: GameResult[], today: string): number {
  const played = new Set(results.flatMap(({ daily, late }) => (late ? [] : daily)));
  const runs = [1, 0, -1].map((offset) => {
    let days = 0;
    while (played.has(daysAfter(today, offset - days))) days++;
    return days;
  });
  return Math.max(...runs);
}
