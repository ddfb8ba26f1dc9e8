import { readChallenge } from "../../base/challengeQuery";
import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { challengeTable, playChallenge } from "../../live/dealing";
import { myResults } from "../../saved/results";
import { People } from "../front/People";
import { Scores } from "./Scores";

/** What a link to somebody's deal opens. It can be played as often as the reader likes. */
export function Challenge({ query, onClose }: { query: string; onClose: () => void }) {
  const { busy, problem, attempt } = useAttempt();
  const [challenge, results] = [readChallenge(query), myResults.value];
  if (!results) return null;
  if (!challenge) {
    return (
      <Dialog title={t("challenge")} onClose={onClose}>
        <p role="alert">{t("refused-bad_deal")}</p>
      </Dialog>
    );
  }
  const tries = results.filter(({ deal }) => deal === challenge.deal);
  const play = () => attempt(() => playChallenge(query, challenge));
  const label = challengeTable(query)
    ? "daily.carry-on"
    : tries[0]
      ? "challenge.again"
      : "daily.play-this";
  return (
    <Dialog title={t("challenge")} onClose={onClose}>
      <People kind="paper" />
      <Scores challenge={challenge} own={tries.filter((result) => result.challenge).at(-1)} />
      <p>{t("challenge.about")}</p>
      {problem}
      <Button kind="gold" big icon="play" aria-disabled={busy} onClick={play}>
        {t(label)}
      </Button>
    </Dialog>
  );
}
