import "./puzzles.css";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, Icon, IconButton } from "../../base/ui";
import { Fold } from "../../base/ui/Fold";
import { useTitle } from "../../base/ui/title";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { lessonSeen } from "../../saved/progress";
import { solvedToday } from "../../saved/solved";
import { Refused } from "../front/waiting";
import { gradeName, isSolved, useCatalogue } from "./catalogue";

interface EntryProps {
  hash: string;
  name: string | number;
  done: boolean;
  /** Whether this is the one to do next. */
  next?: boolean;
}

function Entry({ hash, name, done, next }: EntryProps) {
  return (
    <li>
      <Button kind={next ? "gold" : "paper"} class={done ? "done" : ""} onClick={() => go(hash)}>
        {name}
        {done && <Icon name="check" />}
        {done && <span class="visually-hidden">, {t("learn.done")}</span>}
      </Button>
    </li>
  );
}

function entries(ids: string[], nameOf: (id: string, index: number) => string | number) {
  const next = ids.find((id) => !isSolved(id));
  return ids.map((id, i) => (
    <Entry
      key={id}
      hash={`puzzle/${id}`}
      name={nameOf(id, i)}
      done={isSolved(id)}
      next={id === next}
    />
  ));
}

/** The lessons, and the puzzles by grade, with a mark on each that this person has solved. */
export function Learn() {
  const { answer: list, failure } = useCatalogue();
  const heading = useHeadingFocus();
  useTitle(t("learn"));
  if (failure) return <Refused failure={failure} />;
  return (
    <main class="learn">
      <header>
        <IconButton icon="home" label={t("go-home")} onClick={() => go()} />
        <h1 ref={heading} tabIndex={-1}>
          {t("learn")}
        </h1>
      </header>
      {!list && <p class="exercise-wait">{t("exercise.loading")}</p>}
      {list && (
        <>
          <section class="panel stack">
            <h2>{t("learn.lessons")}</h2>
            <ul class="learn-rows">
              <Entry hash="guide" name={t("learn.guide")} done={lessonSeen.value} />
              {entries(list.lessons, (id) => t(`learn-${id}`))}
            </ul>
          </section>
          <section class="panel stack">
            <h2>{t("learn.puzzles")}</h2>
            <ul class="learn-rows">
              <Entry hash="puzzle" name={t("puzzle.today")} done={solvedToday.value} />
            </ul>
            {list.grades.map((ids, grade) => (
              <Fold
                key={grade}
                title={t("learn.progress", {
                  grade: gradeName(grade),
                  count: ids.filter(isSolved).length,
                  total: ids.length,
                })}
              >
                <p class="note">{t("puzzle-grade.length", { grade: grade + 1 })}</p>
                <ul class="learn-grid">{entries(ids, (_, i) => i + 1)}</ul>
              </Fold>
            ))}
          </section>
        </>
      )}
    </main>
  );
}
