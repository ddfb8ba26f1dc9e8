import { t } from "../../base/language";
import { useAnswer } from "../../connection/useAnswer";
import type { ExerciseList } from "../../protocol";
import { api } from "../../saved/api";
import { solved } from "../../saved/solved";

export const useCatalogue = () => useAnswer(() => api<ExerciseList>("exercises"), "");

export const isSolved = (id: string) => solved.value.includes(id);

export function markSolved(...ids: string[]): void {
  solved.value = [...new Set([...solved.value, ...ids])];
}

export const gradeName = (index: number) => t("puzzle-grade", { grade: index + 1 });

/** Such as "Tricky 12". */
export function puzzleName({ grades }: ExerciseList, id: string): string {
  const grade = grades.findIndex((ids) => ids.includes(id));
  return grade < 0 ? "" : `${gradeName(grade)} ${Number(grades[grade]?.indexOf(id)) + 1}`;
}

/** The next lesson or puzzle that is still to be solved, in the order of the list. */
export function nextAfter({ lessons, grades }: ExerciseList, id: string): string | undefined {
  const ids = lessons.includes(id) ? lessons : grades.flat();
  return ids.slice(ids.indexOf(id) + 1).find((other) => !isSolved(other));
}
