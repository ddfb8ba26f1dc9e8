import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../../base/art";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { MOST_QUESTIONS, OTHER } from "./finding";
import type { Question } from "./questions";

interface Props {
  question: Question;
  number: number;
  onAnswer: (answer: string) => void;
}

/** One question of "Find your version". */
export function FindVersion({ question, number, onAnswer }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [number]);
  const id = `question-${question.id}`;
  const answers = [...Object.keys(question.answers), ...(question.open ? [OTHER] : [])];
  return (
    <div class="rules-question">
      <header>
        {question.card && <Card card={question.card} plain />}
        <div>
          <p class="note">{t("find-version.step", { number, count: MOST_QUESTIONS })}</p>
          <h3 ref={heading} tabIndex={-1}>
            {t(id)}
          </h3>
        </div>
      </header>
      {answers.map((answer) => (
        <Button key={`${id}.${answer}`} onClick={() => onAnswer(answer)}>
          {t(answer === OTHER ? "find-version.other" : `${id}.${answer}`)}
        </Button>
      ))}
    </div>
  );
}
