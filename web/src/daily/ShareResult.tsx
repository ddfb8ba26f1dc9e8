import { t } from "../language";
import { dayWords } from "../profile/dayWords";
import { results, wasIdiot } from "../profile/results";
import { Button } from "../ui";
import { copyText } from "../ui/share";
import { dailyStreak, dayOf } from "./streak";

/** Shares a line that tells how a date's deal went, and nothing of its cards. */
export function ShareResult({ date }: { date: string }) {
  const result = results.value.find(({ daily }) => daily === date);
  if (!result) return null;
  const text = t(wasIdiot(result) ? "daily.line-idiot" : "daily.line-safe", {
    ...result,
    date: dayWords(dayOf(date)),
    days: dailyStreak(results.value, date),
  });
  const share = () =>
    navigator.share ? navigator.share({ text }).catch(() => {}) : copyText(text, t("daily.copied"));
  return (
    <Button kind="gold" big icon="upload" onClick={share}>
      {t("daily.share")}
    </Button>
  );
}
