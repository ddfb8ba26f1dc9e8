import type { ComponentChildren } from "preact";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import type { EventData, Mistake, Retry } from "../../protocol";
import type { TablePlayer } from "../../table/props";
import { moveWords } from "../coach/moves";
import { ExerciseTable, Tool, type Words } from "./ExerciseTable";
import { judge } from "./judge";
import { type Place, useExercise } from "./useExercise";

interface Props {
  mistake: Mistake;
  retry: Retry;
  players: TablePlayer[];
  /** What happened before the mistake. */
  earlier: EventData[];
  alert: ComponentChildren;
  onAnswer: () => void;
  onClose: () => void;
}

const say = (id: string): Words => ({ title: t(id), text: t(`${id}.text`) });

/** The coach speaks before and just after the choice that is tried again, and at the end. */
function wordsAt(place: Place, props: Props): Words | undefined {
  const { verdict, choice, view, moves } = place;
  const { phase, played } = props.mistake;
  if (verdict) return say(`retry-${verdict}`);
  if (view.phase === "swap" && view.must_choose)
    return { title: t("retry.title"), text: t("retry.swap") };
  if (!choice) {
    const move = moveWords(played.parts, { phase, names: props.players.map(({ name }) => name) });
    return { title: t("retry.title"), text: t("retry.text", { move }) };
  }
  if (choice.choice && choice.view.phase !== "swap") return;
  const { seat } = props.retry;
  const made = moves.find((turn) => turn.seat === seat)?.move;
  return say(`retry-${judge(props.mistake, made, view.seats[seat]?.up)}`);
}

/** Plays on from just before a mistake, with the coach's answer kept back until it is asked for. */
export function TryAgain(props: Props) {
  const { mistake, retry, players, earlier, alert, onAnswer, onClose } = props;
  const game = useExercise(retry);
  return (
    <ExerciseTable
      {...{ game, players, earlier, alert, onClose }}
      name={t("review-mistakes.move", { number: mistake.number })}
      words={game.place && wordsAt(game.place, props)}
      tools={<Tool icon="eye" name={t("exercise.answer")} onClick={onAnswer} />}
      ending={
        <Button kind="gold" onClick={game.restart}>
          {t("exercise.again")}
        </Button>
      }
    />
  );
}
