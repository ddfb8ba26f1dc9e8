import { useEffect, useState } from "preact/hooks";
import { rankOf } from "../../base/art";
import { today } from "../../base/dates";
import { hasMessage, t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { useTitle } from "../../base/ui/title";
import { RANKS } from "../../protocol";
import { myFace, myName, OWN_SEED } from "../../saved/people";
import { ranksWords } from "../../table/words";
import { moveWords } from "../coach/moves";
import { markSolved, nextAfter, puzzleName, useCatalogue } from "./catalogue";
import { ExerciseTable, Tool, type Words } from "./ExerciseTable";
import { type Place, useExercise } from "./useExercise";

const BOT = { name: "Rufus", face: "fox", bot: true };

const height = (card: string) => RANKS.indexOf(rankOf(card));
const inOrder = (cards: string[]) => [...cards].sort((a, b) => height(a) - height(b));

/** What the coach says. `hints` is how many the player has asked for at this place. */
function wordsAt(place: Place, lesson: string | undefined, hints: number): Words {
  const { verdict, over, showing, advice, choice, view } = place;
  const args = { bot: BOT.name, count: advice?.moves ?? 0 };
  const say = (id: string, text = `${id}.text`) => ({ title: t(id, args), text: t(text, args) });
  if (showing) return say(over ? "puzzle-shown" : "puzzle-showing", lesson && `${lesson}.why`);
  if (verdict === "met") return say("puzzle-met", lesson && `${lesson}.why`);
  // A lesson is about its first choice or, in the swap, about them all.
  const inLesson = (at?: Place) => lesson && (at?.view.phase === "swap" || !at?.choice);
  if (verdict === "missed") {
    if (inLesson(choice)) return say("puzzle-not-quite", `${lesson}.wrong`);
    return say(over ? "puzzle-missed" : "puzzle-missing");
  }
  if (!advice) return say("puzzle-good");
  if (hints === 1) return say("hint", `puzzle-idea.${advice.idea}`);
  if (hints > 1) {
    const text = moveWords(advice.move, { phase: view.phase, names: [] });
    return { title: t("hint.advice"), text };
  }
  if (lesson && inLesson(place)) return say(lesson);
  if (view.phase === "cover") return say("lesson-cover", "puzzle-on-track.text");
  return say(choice ? "puzzle-on-track" : "puzzle-goal");
}

/** A lesson or a puzzle. Without an id, it is today's puzzle. */
export function Puzzle({ id }: { id: string }) {
  const [asked] = useState(id || today());
  const game = useExercise(asked);
  const list = useCatalogue().answer;
  const [hinted, setHinted] = useState<{ at?: Place; hints: number }>({ hints: 0 });
  const { place } = game;
  const hints = hinted.at === place ? hinted.hints : 0;
  const lesson = hasMessage(`learn-${id}`) ? `learn-${id}` : undefined;
  const number = list?.lessons.indexOf(id) ?? -1;
  const name = !id
    ? t("puzzle.today")
    : number >= 0
      ? t("learn.lesson", { number: number + 1 })
      : (list && puzzleName(list, place?.id ?? id)) || t("puzzle");
  useTitle(name);

  const won = place?.verdict === "met" && !place.showing;
  useEffect(() => {
    if (won && place.id) markSolved(place.id, asked);
  }, [won]);

  const advice = game.move && place?.advice;
  const next = id && list && place?.id && nextAfter(list, place.id);
  const goOn = () => (next ? go(`puzzle/${next}`, { replace: true }) : go("learn"));
  const theirs = place?.view.seats[1];
  const words = place && wordsAt(place, lesson, hints);
  const open = theirs?.down_count === 0;
  return (
    <ExerciseTable
      {...{ game, name }}
      players={[
        { name: myName.value.trim() || t("lesson.learner"), face: myFace.value, seed: OWN_SEED },
        BOT,
      ]}
      revealed={
        open
          ? place?.view.seats.map(({ known }) => ({ hand: inOrder(known), down: [] }))
          : undefined
      }
      suggested={hints > 1 ? advice?.move : undefined}
      words={
        words && {
          ...words,
          text: (
            <>
              {words.text}
              {open && advice && (
                <span class="visually-hidden">
                  {" "}
                  {t("puzzle.holds", { bot: BOT.name, cards: ranksWords(theirs.known) })}
                </span>
              )}
            </>
          ),
        }
      }
      tools={
        <>
          <Tool
            icon="hint"
            name={t("hint")}
            onClick={
              advice
                ? () => setHinted({ at: place, hints: advice.idea ? hints + 1 : 2 })
                : undefined
            }
          />
          <Tool
            icon="eye"
            name={t("exercise.answer")}
            onClick={place?.showing || won ? undefined : game.giveUp}
          />
        </>
      }
      ending={
        <>
          {!won && (
            <Button kind="gold" onClick={place?.showing ? game.restart : game.takeBack}>
              {t("exercise.again")}
            </Button>
          )}
          {place?.verdict === "met" && (
            <Button kind={won ? "gold" : "paper"} onClick={goOn}>
              {t(next ? "exercise.next" : "exercise.more")}
            </Button>
          )}
        </>
      }
      onClose={() => go(id && "learn")}
    />
  );
}
