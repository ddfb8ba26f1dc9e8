import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { Problem } from "../../connection/attempt";
import type { Hint, MoveData, ViewData } from "../../protocol";
import { api } from "../../saved/api";
import { tokenOf } from "../../saved/tables";
import { CoachSays } from "./CoachSays";
import { Chance, Layout, MoveChance, MovePicture, moveWords, reasonWords } from "./moves";
import { useCoach } from "./useCoach";

interface Props {
  code: string;
  view: ViewData;
  names: string[];
  onMoves: (moves: MoveData[]) => void;
  /** Receives the move to point out on the table, if there is one. */
  onClose: (suggested?: MoveData) => void;
}

/** What the coach would do and why, and how each choice is likely to end. */
export function HintSheet({ code, view, names, onMoves, onClose }: Props) {
  const { answer, failure, thinking, askAgain } = useCoach(() =>
    api<Hint>(`rooms/${code}/hint`, { token: tokenOf(code), seat: view.seat }),
  );
  const close = () => onClose(answer?.parts[0]);
  const follow = () => {
    if (!answer) return;
    onClose();
    onMoves(answer.parts);
  };
  const footer =
    failure && !answer ? (
      <Button kind="gold" icon="again" onClick={askAgain}>
        {t("try-again")}
      </Button>
    ) : (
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
    <Dialog title={t("hint")} onClose={close} class="hint" footer={footer}>
      <div class="stack" role="status">
        {(answer || !failure) && (
          <CoachSays thinking={thinking}>
            {answer ? <Advice hint={answer} {...{ view, names }} /> : t("hint.thinking")}
          </CoachSays>
        )}
        {answer?.excuse && <p class="note">{t("hint-busy")}</p>}
      </div>
      {!!failure && <Problem failure={failure} />}
      {answer && !answer.excuse && (
        <section class="coach-section">
          <h3>{t("hint.chances")}</h3>
          {view.phase === "swap" ? (
            <LayoutChances hint={answer} />
          ) : (
            <MoveChances hint={answer} {...{ view, names }} />
          )}
          <p class="note">{t("hint-meaning")}</p>
        </section>
      )}
    </Dialog>
  );
}

type Shown = Pick<Props, "view" | "names"> & { hint: Hint };

function Advice({ hint: { parts, layout = [], reason }, view, names }: Shown) {
  const swaps = parts.some(({ kind }) => kind === "swap");
  const last = parts.at(-1);
  return (
    <>
      {t(swaps ? "hint-layout" : "hint.advice")} {swaps && <Layout cards={layout} />}
      {last && last.kind !== "swap" && (
        <span class="hint-move">
          <b>{moveWords(last, { phase: view.phase, names })}</b>
          <MovePicture {...last} />
        </span>
      )}{" "}
      {reason && <span class="coach-reason">{reasonWords(reason)}</span>}
    </>
  );
}

function LayoutChances({ hint: { choices, steps } }: Pick<Shown, "hint">) {
  const now = choices.find(({ parts }) => parts.kind === "ready");
  return (
    <ol class="hint-choices">
      {steps && choices[0] && (
        <li>
          <Chance chance={choices[0].chance} picture={<MovePicture kind="swap" />} good>
            {t("hint-layout.advised")}
          </Chance>
        </li>
      )}
      {now && (
        <li>
          <Chance
            chance={now.chance}
            picture={<MovePicture kind="ready" />}
            good={now.chance === choices[0]?.chance}
          >
            {t("hint-layout.now")}
          </Chance>
        </li>
      )}
    </ol>
  );
}

function MoveChances({ hint: { choices }, view: { phase }, names }: Shown) {
  // Which card is flipped makes no difference.
  const words = choices.map(({ parts }) => moveWords(parts, { phase, names }));
  const distinct = choices.filter((_, i) => words.indexOf(words[i] ?? "") === i);
  return (
    <ol class="hint-choices">
      {distinct.map((estimate) => (
        <li key={estimate.move}>
          <MoveChance
            {...{ estimate, phase, names }}
            good={estimate.chance === choices[0]?.chance}
          />
        </li>
      ))}
    </ol>
  );
}
