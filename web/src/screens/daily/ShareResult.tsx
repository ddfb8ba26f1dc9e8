import { dayOf, today } from "../../base/dates";
import { t } from "../../base/language";
import { dayWords } from "../../base/language/dayWords";
import { myResults, wasIdiot } from "../../saved/results";
import { ShareButton } from "../sharing/ShareButton";
import { dailyStreak, resultOn } from "./streak";

/** Shares how a date's deal went, with a link to that deal. It tells nothing of the cards. */
export function ShareResult({ date }: { date: string }) {
  const results = myResults.value ?? [];
  const result = resultOn(results, date);
  if (!result) return null;
  const text = t(wasIdiot(result) ? "daily.line-idiot" : "daily.line-safe", {
    place: result.place,
    players: result.players,
    date: dayWords(dayOf(date)),
    days: dailyStreak(results, today()),
  });
  return <ShareButton main label={t("daily.share")} text={text} hash={`daily/${date}`} />;
}
