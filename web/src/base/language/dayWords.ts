import { t } from "./index";

/** A day and its month. Browsers have no Welsh dates, so the months are our own. */
export function dayWords(date: Date): string {
  return t("day-and-month", { day: date.getDate(), month: date.getMonth() + 1 });
}
