import { expect, test } from "vitest";
import { sameRules } from "../../base/rulesQuery";
import type { RulesData } from "../../protocol";
import { answerFor, found, nextQuestion, OTHER, type Reply, VERSIONS } from "./finding";
import { QUESTIONS, type Question } from "./questions";
import { valueIn, withValue } from "./values";

function interview(answer: (question: Question) => string | null): Reply[] {
  const replies: Reply[] = [];
  for (let question = nextQuestion([]); question; question = nextQuestion(replies)) {
    replies.push({ question, answer: answer(question) });
  }
  return replies;
}

const honest = (rules: RulesData) => interview((question) => answerFor(rules, question));
const reached = VERSIONS.filter(({ rules }) => sameRules(found(honest(rules)).rules, rules));
const preset = (name: string) => VERSIONS.find(({ preset }) => preset === name)?.rules as RulesData;

test("honest answers reach every preset exactly", () => {
  const presets = (versions: typeof VERSIONS) => versions.flatMap(({ preset }) => preset ?? []);
  expect(presets(reached)).toEqual(presets(VERSIONS));
  expect(presets(reached)).toContain("pagat");
});

test("honest answers reach all 28 published versions", () => {
  const count = (versions: typeof VERSIONS) =>
    versions.reduce((sum, { published }) => sum + published, 0);
  expect([count(reached), count(VERSIONS)]).toEqual([28, 28]);
});

test("every question rules out a version that the earlier answers left", () => {
  for (const { rules } of VERSIONS) {
    let left = VERSIONS;
    for (const { question, answer } of honest(rules)) {
      const before = left.length;
      left = left.filter((version) => answerFor(version.rules, question) === answer);
      expect(left.length).toBeLessThan(before);
    }
  }
});

test("someone who is never sure gets the commonest preset after ten questions", () => {
  const replies = interview(() => null);
  expect(replies).toHaveLength(10);
  expect(found(replies)).toEqual({ rules: preset("palace"), answered: [] });
});

test("an answer is kept although no known version has it", () => {
  for (const rules of ["idiot", "palace", "pub"].map(preset)) {
    for (const { rule, answers } of QUESTIONS) {
      const ours = withValue(rules, rule, Object.values(answers).at(-1) ?? "");
      const result = found(honest(ours));
      const values = (of: RulesData) => result.answered.map((each) => valueIn(of, each));
      expect(values(result.rules)).toEqual(values(ours));
    }
  }
});

test("a rule that is something else is still only assumed", () => {
  const replies = honest(withValue(preset("palace"), "7", "skip"));
  expect(replies.find(({ question }) => question.rule === "7")?.answer).toBe(OTHER);
  expect(found(replies).answered).not.toContain("7");
});
