import "./daily.css";
import { useState } from "preact/hooks";
import { dayOf, daysAfter, isDate, today } from "../../base/dates";
import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { Button, Dialog } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { dailyTable, playDaily } from "../../live/dealing";
import { myResults } from "../../saved/results";
import { People } from "../front/People";
import { placeWords } from "../sharing/placeWords";
import { Calendar } from "./Calendar";
import { ShareResult } from "./ShareResult";
import { dailyStreak, resultOn } from "./streak";

/** A date's deal: today's, unless a link or the calendar has chosen another. */
export function Daily({ linked, onClose }: { linked?: string | undefined; onClose: () => void }) {
  const { busy, problem, attempt } = useAttempt();
  const [chosen, setChosen] = useState(linked);
  const [now, results] = [today(), myResults.value];
  if (!results) return null;

  // A friend in the east may be a day ahead.
  const exists = !chosen || (isDate(chosen) && chosen <= daysAfter(now, 1));
  const date = (exists && chosen) || now;
  const begun = dailyTable(date);
  // A result from a file does not hide the try that is still going on here.
  const goingOn = begun && !results.some(({ id }) => id.startsWith(`${begun.key}-`));
  const result = goingOn ? undefined : resultOn(results, date);
  const days = dailyStreak(results, now);
  const past = begun ? begun.late : date < now;
  const about = result ? date === now && "daily.tomorrow" : past ? "daily.past" : "daily.about";
  const play = () => attempt(() => playDaily((exists && chosen) || today()));
  return (
    <Dialog title={t("daily")} onClose={onClose}>
      <People kind="paper" />
      {!exists && (
        <p class="problem" role="alert">
          {t("daily.no-such-day")}
        </p>
      )}
      <div class="stack daily-day" aria-live="polite">
        <h3>{dayWords(dayOf(date))}</h3>
        {result && <b>{placeWords(result)}</b>}
        {about && <p>{t(about)}</p>}
      </div>
      {problem}
      {result ? (
        <ShareResult date={date} />
      ) : (
        <Button kind="gold" big icon="play" aria-disabled={busy} onClick={play}>
          {t(begun ? "daily.carry-on" : date === now ? "daily.play" : "daily.play-this")}
        </Button>
      )}
      {days > 0 && <p>{t("daily.streak", { days })}</p>}
      <Calendar {...{ date, results }} onChoose={(day) => setChosen(day === now ? "" : day)} />
    </Dialog>
  );
}
