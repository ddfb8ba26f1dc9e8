/** "Find your version": the questions, and what each answer does to the rules so far. */

import type { Power, RulesCatalogue, RulesData } from "../../protocol";
import { withPowers } from "./ranks";

type Answer = (rules: RulesData, presets: RulesCatalogue["presets"]) => RulesData;

/** Most published versions agree with this preset, so it is used when no name is chosen. */
export const COMMONEST = "palace";

const preset =
  (name: string): Answer =>
  (rules, presets) =>
    presets[name] ?? rules;
const options =
  (changes: Partial<RulesData>): Answer =>
  (rules) => ({ ...rules, ...changes });
const powers =
  (rank: string, ...held: Power[]): Answer =>
  (rules) =>
    withPowers(rules, rank, held);

/** The message `question-ID` asks each, and has an attribute for each answer. */
export const QUESTIONS: { id: string; card?: string; answers: Record<string, Answer> }[] = [
  {
    id: "name",
    answers: {
      idiot: preset("idiot"),
      shed: preset("shed"),
      palace: preset("palace"),
      vandtia: preset("vandtia"),
      zweeds_pesten: preset("zweeds_pesten"),
    },
  },
  {
    id: "two",
    card: "2H",
    answers: {
      reset: options({ two: "reset" }),
      follow: options({ two: "follow" }),
      declare: options({ two: "declare" }),
    },
  },
  {
    id: "three",
    card: "3C",
    answers: {
      nothing: powers("3"),
      see_through: powers("3", "wild", "see_through"),
      mirror: powers("3", "wild", "mirror"),
      burn: powers("3", "wild", "burn"),
    },
  },
  {
    id: "seven",
    card: "7D",
    answers: {
      nothing: powers("7"),
      lower: powers("7", "lower"),
      below: powers("7", "below"),
      see_through: powers("7", "wild", "see_through"),
    },
  },
  {
    id: "eight",
    card: "8S",
    answers: {
      nothing: powers("8"),
      skip: powers("8", "skip"),
      see_through: powers("8", "wild", "see_through"),
      reverse: powers("8", "reverse"),
    },
  },
  {
    id: "burn",
    answers: { same: options({ after_burn: "same" }), next: options({ after_burn: "next" }) },
  },
  {
    id: "start",
    answers: {
      lowest: options({ opening: "lowest" }),
      face_up: options({ opening: "face_up" }),
      call: options({ opening: "call" }),
      left: options({ opening: "left" }),
      stock: options({ opening: "stock" }),
    },
  },
  {
    id: "end",
    answers: { last: options({ ending: "last" }), first: options({ ending: "first" }) },
  },
];

/** `given` has an answer for each question so far, or null for "not sure". */
export function rulesFor(given: (string | null)[], presets: RulesCatalogue["presets"]): RulesData {
  return QUESTIONS.reduce(
    (rules, { answers }, number) => answers[given[number] ?? ""]?.(rules, presets) ?? rules,
    presets[COMMONEST] as RulesData,
  );
}
