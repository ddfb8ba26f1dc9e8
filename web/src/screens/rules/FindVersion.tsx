import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../../base/art";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { QUESTIONS } from "./questions";

/** One question of "Find your version". Null is the answer "not sure". */
export function FindVersion(props: { number: number; onAnswer: (answer: string | null) => void }) {
  const { number, onAnswer } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [number]);
  const question = QUESTIONS[number];
  if (!question) return null;
  const id = `question-${question.id}`;
  return (
    <div class="rules-question">
      <header>
        {question.card && <Card card={question.card} plain />}
        <div>
          <p class="note">
            {t("find-version.step", { number: number + 1, count: QUESTIONS.length })}
          </p>
          <h3 ref={heading} tabIndex={-1}>
            {t(id)}
          </h3>
        </div>
      </header>
      {Object.keys(question.answers).map((answer) => (
        <Button key={`${id}.${answer}`} onClick={() => onAnswer(answer)}>
          {t(`${id}.${answer}`)}
        </Button>
      ))}
    </div>
  );
}
