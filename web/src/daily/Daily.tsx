import { tokens } from "../connection/tokens";
import { t } from "../language";
import { dayWords } from "../profile/dayWords";
import { results, wasIdiot } from "../profile/results";
import { remembered } from "../remembered";
import { openRoom } from "../room/openRoom";
import { go } from "../route";
import { Button, Dialog } from "../ui";
import { useAttempt } from "../ui/attempt";
import { ShareResult } from "./ShareResult";
import { dailyStreak, dateOf } from "./streak";

/** The room of the latest daily deal begun here, since there is only one try. */
const begun = remembered("daily", { date: "", code: "" });

export function Daily({ onClose }: { onClose: () => void }) {
  const { busy, problem, attempt } = useAttempt();
  const now = new Date();
  const date = dateOf(now);
  const result = results.value.find(({ daily }) => daily === date);
  const days = dailyStreak(results.value, date);
  const { code } = begun.value;
  const underWay = begun.value.date === date && code in tokens.value;
  const play = async () => {
    if (underWay) go(code);
    else begun.value = { date, code: await openRoom({ daily: date }) };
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
