import { Face } from "../../base/art";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { characterAt, myClimb, rungOf } from "../../saved/climb";
import { myBots } from "../../saved/gameChoices";
import { myFace, myName, OWN_SEED } from "../../saved/people";
import { Stars } from "../ladder/Stars";

/** The player and their next opponent, face to face. Each is a button that changes them. */
export function Match({ onYou, onOpponent }: { onYou: () => void; onOpponent: () => void }) {
  const [climb, bots] = [myClimb.value, myBots.value];
  const rung = Math.max(0, rungOf(bots));
  const { level, name, face } = characterAt(rung);
  const own = myName.value.trim();
  // While the results are read, the opponent keeps its space and says nothing.
  return (
    <div class={`home-match ${climb ? "" : "loading"}`}>
      <Button class="home-you" aria-haspopup="dialog" onClick={onYou}>
        <Face face={myFace.value} seed={OWN_SEED} />
        <bdi>{own || t("default-name")}</bdi> <small>{t(own ? "you.change" : "you.add")}</small>
      </Button>
      <span aria-hidden="true">{t("climb.versus")}</span>
      <Button class="home-opponent" aria-haspopup="dialog" onClick={onOpponent}>
        <Face face={face} />
        <bdi>{bots.length > 1 ? `${name} +${bots.length - 1}` : name}</bdi>{" "}
        <small>
          {t(`level-${level}`)} <Stars count={climb?.stars[rung] ?? 0} />
        </small>
        <span class="visually-hidden">{t("climb.choose")}</span>
      </Button>
      <p class="note">{t(`character-${level}`)}</p>
    </div>
  );
}
