import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { Button } from "../../base/ui";
import { copyText } from "../../base/ui/share";
import { results, wasIdiot } from "../../saved/results";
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
