/** "Find your version" narrows the known versions down, and lays the answers over what is left. */

import { DEFAULT_RULES, type RulesData } from "../../protocol";
import { QUESTIONS, type Question } from "./questions";
import { valueIn, withValue } from "./values";
import written from "./versions.json";

export const MOST_QUESTIONS = 10;

/** The presets and the published versions, the likeliest first. See scripts/known_versions.py. */
export const VERSIONS = written.map(({ changes, ...about }) => ({
  ...about,
  rules: { ...DEFAULT_RULES, ...changes } as unknown as RulesData,
}));

/** The answer "Something else". */
export const OTHER = "other";

export interface Reply {
  question: Question;
  /** Null is "Not sure". */
  answer: string | null;
}

/** The answer of someone who plays by `rules`. */
export function answerFor(rules: RulesData, { rule, answers }: Question): string {
  return Object.keys(answers).find((answer) => answers[answer] === valueIn(rules, rule)) ?? OTHER;
}

/** The versions that go against the fewest answers. Many families play one that is not known. */
function remaining(replies: Reply[]): RulesData[] {
  const misses = VERSIONS.map(
    ({ rules }) =>
      replies.filter(({ question, answer }) => answer && answer !== answerFor(rules, question))
        .length,
  );
  const fewest = Math.min(...misses);
  return VERSIONS.filter((_, index) => misses[index] === fewest).map(({ rules }) => rules);
}

/** The first question that tells the remaining versions apart, if any is left to ask. */
export function nextQuestion(replies: Reply[]): Question | undefined {
  if (replies.length >= MOST_QUESTIONS) return undefined;
  const versions = remaining(replies);
  return QUESTIONS.find(
    (question) =>
      !replies.some((reply) => reply.question === question) &&
      new Set(versions.map((rules) => answerFor(rules, question))).size > 1,
  );
}

export interface Found {
  rules: RulesData;
  /** The rules that an answer gave. All the others are assumed. */
  answered: string[];
}

export function found(replies: Reply[]): Found {
  let rules = remaining(replies)[0] ?? DEFAULT_RULES;
  const answered = [];
  for (const { question, answer } of replies) {
    const value = question.answers[answer ?? OTHER];
    if (value === undefined) continue;
    rules = withValue(rules, question.rule, value);
    answered.push(question.rule);
  }
  return { rules, answered };
}
