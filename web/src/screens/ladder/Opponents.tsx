import "./opponents.css";
import { Face } from "../../base/art";
import { backImage } from "../../base/art/backs";
import { t } from "../../base/language";
import { Button, Choices, Dialog, Stepper } from "../../base/ui";
import { LADDER, type Level, MAX_PLAYERS } from "../../protocol";
import { chosenBack, myBack } from "../../saved/cardBack";
import { myClimb, STARS } from "../../saved/climb";
import { chooseBots, myBots, nextBot } from "../../saved/gameChoices";
import { Stars } from "./Stars";

/** The whole ladder, from which any opponent can be played, and the backs that have been won. */
export function Opponents({ onPlay, onClose }: { onPlay: () => void; onClose: () => void }) {
  const [climb, bots] = [myClimb.value, myBots.value];
  if (!climb) return null;
  const { height, stars } = climb;
  const rungs = LADDER.map(({ level, name, face }, rung) => ({
    value: level,
    label: `${name} · ${t(`level-${level}`)}`,
    extra: (
      <>
        <Face face={face} />
        <Stars count={stars[rung] ?? 0} />
        <span class="note">{t(`character-${level}`)}</span>
      </>
    ),
  }));
  const backs = [null, ...LADDER.slice(0, height)].map((character, value) => ({
    value,
    label: character?.name ?? t("card-back.plain"),
    extra: <img class="art-card art-back" src={backImage(character?.face ?? null)} alt="" />,
  }));
  const footer = (
    <Button kind="gold" icon="play" onClick={onPlay}>
      {t("play")}
    </Button>
  );
  return (
    <Dialog title={t("climb")} onClose={onClose} footer={footer} class="opponents">
      <p class="note">{t("climb.how", { most: STARS })}</p>
      <Choices<Level | null>
        label={t("climb.choose")}
        look="tiles"
        choices={rungs}
        value={bots.every((bot) => bot === nextBot()) ? nextBot() : null}
        onChange={(level) => chooseBots(bots.map((bot) => level ?? bot))}
      />
      <Stepper
        label={t("bot-count")}
        min={1}
        max={MAX_PLAYERS - 1}
        value={bots.length}
        onChange={(length) => chooseBots(Array.from({ length }, (_, n) => bots[n] ?? nextBot()))}
      />
      {height > 0 && (
        <Choices
          label={t("card-back")}
          look="pictures"
          choices={backs}
          value={myBack.value}
          onChange={(back) => {
            chosenBack.value = { back, height };
          }}
        />
      )}
    </Dialog>
  );
}
