import { expect, test } from "vitest";
import type { Mistake } from "../../protocol";
import { judge } from "./judge";

const estimate = (move: string, chance: number) => ({ move, chance, error: 0.02 });
const [better, played] = [estimate("KC", 0.2), estimate("4C", 0.6)];
const others = [estimate("AC", 0.2), estimate("9C", 0.4), estimate("5C", 0.59)];
const mistake = { phase: "play", better, played, choices: [better, played, ...others] } as Mistake;

test.each([
  ["KD", "found"],
  ["AH", "as-good"],
  ["9C", "better"],
  ["5C", "no-better"],
  ["4S", "same"],
])("a second try with %s is judged %s", (move, verdict) => {
  expect(judge(mistake, move)).toBe(verdict);
});

test("a swap is judged by the ranks that end face up", () => {
  const swap = { ...mistake, phase: "swap" as const, layout: ["2C", "AC"] };
  expect(judge(swap, "swap 2D 4C", ["AD", "2D"])).toBe("found");
  expect(judge(swap, "swap 2D 4C", ["5C", "2D"])).toBe("other");
});
