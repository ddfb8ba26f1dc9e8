import { useState } from "preact/hooks";
import { dateOf, dayOf, daysAfter, today } from "../../base/dates";
import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { Icon, IconButton } from "../../base/ui";
import { dailyTable } from "../../live/dealing";
import { type GameResult, wasIdiot } from "../../saved/results";
import { placeWords } from "../sharing/placeWords";
import { resultOn } from "./streak";

interface Props {
  date: string;
  results: GameResult[];
  onChoose: (date: string) => void;
}

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

function monthAfter(first: string, months: number): string {
  const day = dayOf(first);
  day.setMonth(day.getMonth() + months);
  return dateOf(day);
}

/** A month of daily deals, which begins its weeks on Monday. */
export function Calendar({ date, results, onChoose }: Props) {
  const [turned, setTurned] = useState<string>();
  const first = turned ?? `${date.slice(0, 8)}01`;
  const [start, next, now] = [dayOf(first), monthAfter(first, 1), today()];
  const dates = Array.from({ length: 31 }, (_, days) => daysAfter(first, days));
  const ofMonth = results.filter(({ daily }) => daily?.startsWith(first.slice(0, 8)));

  function day(each: string) {
    const [result, begun] = [resultOn(ofMonth, each), dailyTable(each)];
    const standing = result ? placeWords(result) : begun ? t("daily.begun") : "";
    return (
      <button
        key={each}
        type="button"
        class={result && !result.late ? "on-time" : ""}
        style={each === first ? { gridColumn: start.getDay() || 7 } : {}}
        aria-label={`${dayWords(dayOf(each))} ${standing}`.trim()}
        aria-pressed={each === date}
        aria-current={each === now ? "date" : undefined}
        disabled={each > now && !result && !begun}
        onClick={() => onChoose(each)}
      >
        {dayOf(each).getDate()}
        {standing && <Icon name={!result ? "pause" : wasIdiot(result) ? "hat" : "check"} />}
      </button>
    );
  }

  return (
    <section class="calendar">
      <div class="calendar-month">
        <IconButton
          icon="back"
          label={t("calendar.earlier")}
          onClick={() => setTurned(monthAfter(first, -1))}
        />
        <h3 aria-live="polite">
          {t("month-name", { month: start.getMonth() + 1 })} {start.getFullYear()}
        </h3>
        <IconButton
          icon="next"
          label={t("calendar.later")}
          aria-disabled={next > now}
          onClick={() => next > now || setTurned(next)}
        />
      </div>
      <div class="calendar-days">
        {WEEKDAYS.map((weekday) => (
          <span key={weekday} aria-hidden="true">
            {t("calendar.weekday", { weekday })}
          </span>
        ))}
        {dates.filter((each) => each < next).map(day)}
      </div>
    </section>
  );
}
