import { t } from "../../base/language";
import { Button, Select } from "../../base/ui";
import { Problem } from "../../connection/attempt";
import type { Mistake, Review } from "../../protocol";
import { CoachSays } from "../coach/CoachSays";
import { Chance, Layout, MoveChance, MovePicture, reasonWords } from "../coach/moves";
import type { useCoach } from "../coach/useCoach";
import { Plot } from "./Plot";
import type { ReplaySource } from "./ReplaySource";

interface Props {
  source: ReplaySource;
  coach: ReturnType<typeof useCoach<Review>>;
  seat: number;
  at: number;
  onSeat: (seat: number) => void;
  onPick: (frame: number) => void;
  /** The mistakes whose answers the player has asked to see. */
  answered: Mistake[];
  onRetry: (mistake: Mistake) => void;
  onAnswer: (mistake: Mistake) => void;
}

const NEVER_CLOSE = 0.1;

/** Far ahead, even a silly move costs little, so to have made no mistake earns no praise. */
const noMistakes = ({ outlook }: Review, seat: number) =>
  outlook.every(({ chances }) => (chances[seat] ?? 0) < NEVER_CLOSE)
    ? "review-mistakes.never-close"
    : "review-mistakes.none";

/** Shows the coach's review of one player's game. */
export function Findings(props: Props) {
  const { source, coach, seat, at, answered, onSeat, onPick, onRetry, onAnswer } = props;
  const { answer, failure, thinking, askAgain } = coach;
  const { about, last } = source;
  const { names } = about;
  const review = answer?.outlook.length ? answer : undefined;
  const whole = answer?.next === null;
  const waiting = t(answer?.excuse ? "review-busy" : "review.thinking");
  // A file may give two players one name.
  const choices = names.map((name, value) => ({
    value,
    label: names.indexOf(name) === value ? name : `${name} (${value + 1})`,
  }));
  return (
    <>
      <Select label={t("review.whose")} choices={choices} value={seat} onChange={onSeat} />
      <p role="status" class="visually-hidden">
        {whole ? t("review.ready") : thinking && waiting}
      </p>
      {!review && thinking && <CoachSays thinking>{waiting}</CoachSays>}
      {!!failure && (
        <>
          <Problem failure={failure} />
          <Button icon="again" onClick={askAgain}>
            {t("try-again")}
          </Button>
        </>
      )}
      <progress
        class={`review-progress ${thinking ? "" : "done"}`}
        max={last + 1}
        value={answer?.outlook.length ?? 0}
        aria-label={t("review.thinking")}
      />
      {review && (
        <div class="review-parts">
          <Plot {...{ review, seat, at, last, onPick }} name={names[seat]}>
            <p class="note">{t("review-meaning", { name: names[seat] })}</p>
          </Plot>
          <section class="coach-section">
            <h3>{t("review-mistakes")}</h3>
            {review.mistakes.length === 0 ? (
              whole && <CoachSays>{t(noMistakes(review, seat))}</CoachSays>
            ) : (
              <ol>
                {review.mistakes.map((mistake, i) => (
                  <li key={mistake.number}>
                    <Finding
                      {...{ mistake, names, at, onRetry, onAnswer }}
                      place={i + 1}
                      answered={answered.some(({ number }) => number === mistake.number)}
                    />
                  </li>
                ))}
              </ol>
            )}
            {thinking && <CoachSays thinking>{waiting}</CoachSays>}
            <p class="note">{t("replay.key")}</p>
          </section>
        </div>
      )}
    </>
  );
}

interface FindingProps extends Pick<Props, "at" | "onRetry" | "onAnswer"> {
  mistake: Mistake;
  names: string[];
  place: number;
  answered: boolean;
}

/** One mistake. The better move is kept back until it is asked for, so that it can be tried for. */
function Finding({ mistake, names, place, at, answered, onRetry, onAnswer }: FindingProps) {
  const { number, phase, played } = mistake;
  const name = t("review-mistakes.move", { number });
  return (
    <fieldset class="review-mistake" aria-label={name} aria-current={at === number - 1}>
      <span class="review-mistake-head">
        <b class="review-number">{place}</b> {name}
      </span>
      {answered ? (
        <Comparison {...{ mistake, names }} />
      ) : (
        <MoveChance label={t("review-mistakes.played")} estimate={played} {...{ phase, names }} />
      )}
      <span class="review-mistake-buttons">
        <Button kind="gold" onClick={() => onRetry(mistake)}>
          {t("review-mistakes.retry")}
        </Button>
        <Button icon="eye" onClick={() => onAnswer(mistake)}>
          {t("review-mistakes.answer")}
        </Button>
      </span>
    </fieldset>
  );
}

export function Comparison({ mistake, names }: { mistake: Mistake; names: string[] }) {
  const { phase, played, better, layout, reason } = mistake;
  const label = t("review-mistakes.better");
  return (
    <>
      <MoveChance label={t("review-mistakes.played")} estimate={played} {...{ phase, names }} />
      {layout && better.parts.kind === "swap" ? (
        <Chance label={label} chance={better.chance} picture={<MovePicture kind="swap" />} good>
          {t("review-mistakes.layout")} <Layout cards={layout} />
        </Chance>
      ) : (
        <MoveChance label={label} estimate={better} {...{ phase, names }} good />
      )}
      {reason && <span class="coach-reason">{reasonWords(reason)}</span>}
    </>
  );
}
