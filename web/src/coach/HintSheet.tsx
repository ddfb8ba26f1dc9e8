import { api } from "../connection/api";
import { tokens } from "../connection/tokens";
import { t } from "../language";
import type { Estimate, Hint, ViewData } from "../protocol";
import { Button, Dialog } from "../ui";
import { Problem } from "../ui/attempt";
import { CoachSays } from "./CoachSays";
import { MoveChance, MovePicture, moveWords, percent } from "./moves";
import { useCoach } from "./useCoach";

interface Props {
  code: string;
  view: ViewData;
  onMove: (move: string) => void;
  /** Given the move to point out on the table, if there is one. */
  onClose: (suggested?: string) => void;
}

/** What the coach would do, and how each choice is likely to end. */
export function HintSheet({ code, view, onMove, onClose }: Props) {
  const { answer, failure, thinking } = useCoach(() =>
    api<Hint>(`rooms/${code}/hint`, { token: tokens.value[code], seat: view.seat }),
  );
  const adding = view.phase === "add";
  const close = () => onClose(answer?.move);
  const follow = () => {
    if (!answer) return;
    onClose();
    onMove(answer.move);
  };
  const footer = (
    <>
      <Button icon="eye" aria-disabled={!answer} onClick={() => answer && close()}>
        {t("hint.show")}
      </Button>
      <Button kind="gold" icon="play" aria-disabled={!answer} onClick={follow}>
        {t("hint.do")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("hint")}
      onClose={close}
      class={answer?.excuse === "no_kernel" ? "hint brief" : "hint"}
      footer={footer}
    >
      <div class="stack" role="status">
        <CoachSays thinking={thinking}>
          {answer ? t("hint.advice") : !failure && t("hint.thinking")}{" "}
          {answer && (
            <span class="hint-move">
              <b>{moveWords(answer.move, adding)}</b>
              <MovePicture move={answer.move} />
            </span>
          )}
        </CoachSays>
        {answer?.excuse && <p class="note">{t(`hint-${answer.excuse}`)}</p>}
      </div>
      {!!failure && <Problem failure={failure} />}
      {answer && !answer.excuse && <Chances choices={answer.choices} phase={view.phase} />}
    </Dialog>
  );
}

function Chances({ choices, phase }: { choices: Estimate[]; phase: ViewData["phase"] }) {
  const adding = phase === "add";
  // Which card is flipped, or which suit is swapped, makes no difference.
  const words = choices.map(({ move }) => moveWords(move, adding));
  const distinct = choices.filter((_, i) => words.indexOf(words[i] ?? "") === i);
  const error = Math.max(1, ...choices.map((choice) => percent(choice.error)));
  const [suggested = 0, ...others] = choices.map(({ chance }) => percent(chance));
  const looksWorse = others.some((other) => other < suggested);
  return (
    <section class="coach-section">
      <h3>{t("hint.chances")}</h3>
      {looksWorse && <p class="note">{t(phase === "swap" ? "hint.swaps" : "hint.close")}</p>}
      <ol class="hint-choices">
        {distinct.map((estimate, i) => (
          <li key={estimate.move}>
            <MoveChance estimate={estimate} adding={adding} good={i === 0} />
          </li>
        ))}
      </ol>
      <p class="note">{t("hint.estimates", { error })}</p>
    </section>
  );
}
