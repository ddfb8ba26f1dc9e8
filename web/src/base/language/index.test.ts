// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { hasMessage, language, loadLanguage, loadWords } from ".";

test("the language that was asked for last stays, though an earlier one arrives later", async () => {
  await loadLanguage("en");
  await Promise.all([loadLanguage("cy"), loadLanguage("en")]);
  expect(language.value).toBe("en");
  await Promise.all([loadLanguage("cy"), loadWords("puzzles.ftl")]);
  expect([language.value, hasMessage("puzzle")]).toEqual(["cy", true]);
});
