import "./lesson.css";
import { useEffect } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, bound, IconButton, submit } from "../../base/ui";
import { useTitle } from "../../base/ui/title";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { useAttempt } from "../../connection/attempt";
import { Failure, failureText } from "../../connection/Failure";
import type { MoveData } from "../../protocol";
import { myBots } from "../../saved/gameChoices";
import { forgetPlace } from "../../saved/lessonPlace";
import { myFace, myName, OWN_SEED } from "../../saved/people";
import { lessonSeen } from "../../saved/progress";
import { muted } from "../../saved/settings";
import { Table } from "../../table";
import { CoachSays } from "../coach/CoachSays";
import { Front } from "../front/Front";
import { usePlayAlone } from "../front/usePlayAlone";
import { Connecting } from "../front/waiting";
import { YourName } from "../front/YourName";
import { missingWords } from "./missing";
import { type GuidedGame, useLesson } from "./useLesson";

const BOT = { name: "Rufus", face: "fox", bot: true };
const named = { bot: BOT.name };

function skip() {
  lessonSeen.value = true;
  forgetPlace();
  go();
}

/** The guided first game. */
export function Lesson() {
  const { start, game, resuming } = useLesson();
  const { busy, problem, attempt } = useAttempt();
  useTitle(t("lesson"));
  if (game) return <GuidedTable game={game} />;
  if (resuming) return <Connecting />;
  return (
    <Front>
      <form class="panel stack lesson-hello" onSubmit={submit(() => attempt(start))}>
        <h2>{t("lesson-hello")}</h2>
        <p>{t("lesson-hello.text", named)}</p>
        <CoachSays>{t("lesson-hello.short")}</CoachSays>
        <YourName label={t("lesson-hello.name")} required={false} />
        {problem}
        <Button type="submit" kind="gold" big icon="play" aria-disabled={busy}>
          {t("lesson-hello.start")}
        </Button>
      </form>
      <Button kind="felt" icon="skip" onClick={skip}>
        {t("lesson.skip")}
      </Button>
    </Front>
  );
}

function GuidedTable({ game }: { game: GuidedGame }) {
  const { view, topic, watching, done, steps } = game;
  const heading = useHeadingFocus();
  const progress = t("lesson.progress", { number: Math.min(done + 1, steps), steps });

  async function move(move: MoveData): Promise<string | undefined> {
    try {
      await game.move(move.text);
    } catch (failure) {
      const offScript = failure instanceof Failure && failure.message === "not_in_lesson";
      return offScript && game.wanted
        ? missingWords(move, game.wanted, view)
        : failureText(failure);
    }
  }

  return (
    <main class="game lesson" data-topic={watching ? undefined : topic}>
      <h1 class="visually-hidden" ref={heading} tabIndex={-1}>
        {t("lesson")}
      </h1>
      <div class="game-bar">
        <IconButton
          icon={muted.value ? "mute" : "sound"}
          label={t(muted.value ? "unmute" : "mute")}
          onClick={() => bound(muted).onChange(!muted.value)}
        />
        <span class="lesson-progress" role="img" aria-label={progress}>
          {Array.from({ length: steps }, (_, step) => (
            <i key={step} class={step < done ? "done" : ""} />
          ))}
        </span>
        <Button kind="quiet" class="lesson-skip" onClick={skip}>
          {t(topic ? "lesson.skip" : "go-home")}
        </Button>
      </div>
      <div class="game-table">
        <Table
          view={view}
          players={[
            {
              name: myName.value.trim() || t("lesson.learner"),
              face: myFace.value,
              seed: OWN_SEED,
            },
            { ...BOT, hat: topic ? null : "jester" },
          ]}
          events={game.events}
          onMove={move}
          suggested={game.suggested}
          tips={false}
          coached
          ending={<Invitation />}
          note={
            topic && (
              <div class="lesson-note" role="status">
                <CoachSays title={t(`lesson-${topic}${watching ? ".done" : ""}`, named)}>
                  {!watching && t(`lesson-${topic}.text`, named)}
                </CoachSays>
              </div>
            )
          }
        />
      </div>
    </main>
  );
}

function Invitation() {
  const { play, question, busy, problem } = usePlayAlone();
  useEffect(() => {
    lessonSeen.value = true;
    return forgetPlace;
  }, []);
  // This game uses the rules just learnt, whatever house rules this device has chosen.
  const deal = () => play({ bots: myBots.value.map(() => "beginner"), rules: {} });
  return (
    <div class="ending">
      <p>
        <b>{t("lesson-end")}</b> {t("lesson-end.text")}
      </p>
      {problem}
      <Button kind="gold" big icon="play" aria-disabled={busy} onClick={deal}>
        {t("lesson-end.play")}
      </Button>
      {question}
    </div>
  );
}
