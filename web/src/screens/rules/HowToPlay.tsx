import "./rules.css";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { Problem } from "../../connection/attempt";
import type { CheckedRules } from "../../protocol";
import { useChecked } from "./checked";
import { Differences } from "./Differences";
import { KeepRules } from "./KeepRules";
import { Ladder } from "./Ladder";
import { presetName } from "./RulesButton";

const LARGEST_POINTS = 12;
const SMALLEST_POINTS = 6;

interface Props {
  rules: object;
  players?: number;
  /** A button to go beside Print. */
  action?: ComponentChildren;
  onClose: () => void;
}

/** Explains the rules in force. Printing the page while it is open prints the rules. */
export function HowToPlay(props: Props) {
  const { answer, failure } = useChecked(props.rules, props.players);
  useLayoutEffect(() => answer && layOutForPrint(answer), [answer]);
  const footer = answer && (
    <>
      <Button icon="print" onClick={() => print()}>
        {t("print")}
      </Button>
      {props.action}
    </>
  );
  return (
    <Dialog title={t("how-to-play")} onClose={props.onClose} wide footer={footer}>
      {failure ? (
        <Problem failure={failure} />
      ) : (
        answer && (
          <>
            {answer.preset !== "idiot" && (
              <section class="rules-summary stack">
                <h3 dir="auto">
                  {t("rules-in-use", { preset: presetName(answer.preset, answer.rules) })}
                </h3>
                <Differences {...answer} />
                {props.players && <KeepRules checked={answer} />}
              </section>
            )}
            <Rulebook {...answer} />
          </>
        )
      )}
    </Dialog>
  );
}

function Rulebook({ rulebook, rules }: CheckedRules) {
  return (
    <div class="rulebook">
      <Ladder rules={rules} />
      {rulebook.map(({ title, paragraphs }) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul>
            {paragraphs.map((paragraph) => (
              <li key={paragraph}>{paragraph}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** Lays the rules out for print, in the largest type that fits one sheet. Returns the clean-up. */
function layOutForPrint(checked: CheckedRules): () => void {
  const sheet = document.createElement("div");
  sheet.className = "print-sheet";
  document.body.append(sheet);
  render(
    <>
      <h1>{t("print.title", { preset: presetName(checked.preset, checked.rules) })}</h1>
      <Rulebook {...checked} />
    </>,
    sheet,
  );
  for (let points = LARGEST_POINTS; points >= SMALLEST_POINTS; points -= 0.5) {
    sheet.style.fontSize = `${points}pt`;
    if (sheet.scrollHeight <= sheet.clientHeight) break;
  }
  return () => {
    render(null, sheet);
    sheet.remove();
  };
}
