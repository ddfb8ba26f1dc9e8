import { backImage } from "../../base/art/backs";
import { t } from "../../base/language";
import { LADDER } from "../../protocol";
import { characterAt, climbOf, isLadderGame, rungOf, STARS } from "../../saved/climb";
import { type GameResult, myResults } from "../../saved/results";
import { Stars } from "./Stars";

/** What a game that has just ended did for the player on the ladder. */
export function Progress({ result }: { result: GameResult }) {
  const [games, rung] = [myResults.value ?? [], rungOf(result.bots)];
  const earlier = games.slice(0, games.indexOf(result));
  const before = climbOf(earlier);
  if (!isLadderGame(result) || rung < before.height) return null;
  const { name, face } = characterAt(rung);
  const count = climbOf([...earlier, result]).stars[rung] ?? 0;
  if (count < STARS) {
    return (
      <p class="progress">
        <Stars count={count} />
        {result.helped ? t("climb.helped") : t("climb.to-go", { name, count: STARS - count })}
      </p>
    );
  }
  const next = LADDER[rung + 1];
  return (
    <p class="progress step-up">
      <img class="art-card art-back" src={backImage(face)} alt="" />
      <span>
        <b>{t("climb.beaten", { name })}</b> {t("climb.prize")}{" "}
        {next ? t("climb.next", { name: next.name }) : t("climb.top")}
      </span>
    </p>
  );
}
