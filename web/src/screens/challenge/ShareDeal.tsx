import { writeChallenge } from "../../base/challengeQuery";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { keptAs } from "../../saved/keptRules";
import { myName } from "../../saved/people";
import { type GameResult, myResults, wasIdiot } from "../../saved/results";
import { ShareButton } from "../sharing/ShareButton";

/** Shares a link that deals a friend the same game. */
export function ShareDeal({ result, rules }: { result: GameResult | undefined; rules: object }) {
  // The button keeps its place while the result is being copied.
  if (!result?.deal)
    return (
      <Button icon="upload" aria-disabled>
        {t("challenge")}
      </Button>
    );
  const { deal, seat, place, players } = result;
  // To have seen the cards in an earlier try is help too.
  const seenBefore = myResults.value?.find((other) => other.deal === deal)?.id !== result.id;
  const query = writeChallenge({
    name: myName.value.trim(),
    place,
    helped: !!result.helped || seenBefore,
    seat,
    bots: result.bots.flatMap((bot) => bot ?? []),
    rules,
    rulesName: keptAs(rules)?.name ?? "",
    deal,
  });
  const text = t(wasIdiot(result) ? "challenge.line-idiot" : "challenge.line-safe", {
    place,
    players,
  });
  return <ShareButton label={t("challenge")} text={text} hash={`deal?${query}`} />;
}
