/** Dates by this device's own clock, written as `2026-03-01`. */

import { signal } from "@preact/signals";

const LOOK_AGAIN_MS = 10_000;

export function dateOf(day: Date): string {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Noon on a date, which no change of the clocks moves to another day. */
export const dayOf = (date: string) => new Date(`${date}T12:00:00`);

/** False for text that is no date, and for a date such as 30 February. */
export const isDate = (text: string) => /^\d{4}-/.test(text) && dateOf(dayOf(text)) === text;

export function daysAfter(date: string, days: number): string {
  const day = dayOf(date);
  day.setDate(day.getDate() + days);
  return dateOf(day);
}

const lastSeen = signal(dateOf(new Date()));

function lookAtClock(): void {
  lastSeen.value = dateOf(new Date());
}
setInterval(lookAtClock, LOOK_AGAIN_MS);
document.addEventListener("visibilitychange", lookAtClock);

/** Today's date. A component that calls it is drawn again after midnight. */
export function today(): string {
  lastSeen.value;
  return dateOf(new Date());
}
