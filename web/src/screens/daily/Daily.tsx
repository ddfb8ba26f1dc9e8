import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { go } from "../../base/route";
import { Button, Dialog } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { openRoom } from "../../live/openRoom";
import { results, wasIdiot } from "../../saved/results";
import { dailyBegun } from "../../saved/tables";
import { tokens } from "../../saved/tokens";
import { ShareResult } from "./ShareResult";
import { dailyStreak, dateOf } from "./streak";

export function Daily({ onClose }: { onClose: () => void }) {
  const { busy, problem, attempt } = useAttempt();
  const now = new Date();
  const date = dateOf(now);
  const result = results.value.find(({ daily }) => daily === date);
  const days = dailyStreak(results.value, date);
  const { code } = dailyBegun.value;
  const underWay = dailyBegun.value.date === date && code in tokens.value;
  const play = async () => {
    if (underWay) go(code);
    else dailyBegun.value = { date, code: await openRoom({ daily: date }) };
  };
  return (
    <Dialog title={t("daily")} onClose={onClose}>
      <h3>{dayWords(now)}</h3>
      {result && <b>{t(wasIdiot(result) ? "profile.idiot" : "profile.place", { ...result })}</b>}
      <p>{t(result ? "daily.tomorrow" : "daily.about")}</p>
      {days > 0 && <p>{t("daily.streak", { days })}</p>}
      {problem}
      {result ? (
        <ShareResult date={date} />
      ) : (
        <Button kind="gold" big icon="play" aria-disabled={busy} onClick={() => attempt(play)}>
          {t(underWay ? "daily.carry-on" : "daily.play")}
        </Button>
      )}
    </Dialog>
  );
}
