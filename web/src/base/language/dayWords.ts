import { t } from "./index";

/** Formats a day and its month in Fluent, because browsers have no Welsh dates. */
export function dayWords(date: Date): string {
  return t("day-and-month", { day: date.getDate(), month: date.getMonth() + 1 });
}
