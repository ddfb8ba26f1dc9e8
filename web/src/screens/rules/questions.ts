/** The questions of "Find your version", beginning with the rules that players know best. */

import type { Value } from "./values";

/** The message `question-ID` asks it, and has an attribute for each answer. */
export interface Question {
  id: string;
  rule: string;
  card?: string;
  /** The rule's value for each answer. */
  answers: Record<string, Value>;
  /** True if the rule has more values than these, so that "Something else" is an answer too. */
  open?: boolean;
}

const named = (...values: string[]) => Object.fromEntries(values.map((value) => [value, value]));

const aboutRank = (id: string, card: string, answers: Question["answers"]): Question => ({
  id,
  rule: card.slice(0, -1),
  card,
  answers: { nothing: "", ...answers },
  open: true,
});

export const QUESTIONS: Question[] = [
  { id: "two", rule: "two", card: "2H", answers: named("reset", "follow", "declare") },
  aboutRank("seven", "7D", { lower: "lower", below: "below", see_through: "wild see_through" }),
  aboutRank("three", "3C", {
    see_through: "wild see_through",
    mirror: "wild mirror",
    burn: "wild burn",
    wild: "wild",
  }),
  aboutRank("eight", "8S", { skip: "skip", see_through: "wild see_through", reverse: "reverse" }),
  { id: "pickup", rule: "pickup", answers: named("any", "stuck") },
  { id: "start", rule: "opening", answers: named("lowest", "face_up", "call", "left", "stock") },
  {
    id: "face-up",
    rule: "pickup_takes_face_up",
    answers: { none: false, one: "one", rank: true, lowest: "lowest" },
  },
  { id: "end", rule: "ending", answers: named("last", "first") },
  { id: "try", rule: "try_stock", answers: { never: false, stuck: true, always: "always" } },
  { id: "burn", rule: "after_burn", answers: named("same", "next", "same_on_card") },
  aboutRank("nine", "9H", { lower: "lower", reverse: "reverse" }),
  aboutRank("ace", "AS", { burn: "burn" }),
  { id: "after-pickup", rule: "after_pickup", answers: named("next", "previous", "same") },
  { id: "jokers", rule: "jokers", card: "X", answers: { none: 0, one: 1, two: 2 } },
  { id: "ten", rule: "burn_on_lower", card: "10C", answers: { yes: true, no: false } },
  { id: "packs", rule: "packs", answers: named("auto", "fewest"), open: true },
];
