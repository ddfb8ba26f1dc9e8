import { expect, test } from "vitest";
import { view } from "../../tests/messages";
import type { ViewData } from "../protocol";
import { restack, type Stack } from "./stacks";

function laid(up: string, before: Stack[][] = [], phase: ViewData["phase"] = "play") {
  const seat = { up: up.split(" "), down_count: 3, hand_count: 0, known: [], ready: true };
  const rules = { ...view().rules, stacks: 3 };
  return restack(before, view({ seats: [seat], rules, phase }), []);
}
const shown = ([stacks = []]: Stack[][]) => stacks.map(({ up }) => up.join(" "));

test("a pair lies apart until there are more cards than stacks", () => {
  expect(shown(laid("5S 5H KD"))).toEqual(["5S", "5H", "KD"]);
  expect(shown(laid("5S 9C 9D KD"))).toEqual(["5S", "9C 9D", "KD"]);
  expect(shown(laid("5S 5H 5D KD KS"))).toEqual(["5S 5H 5D", "KD", "KS"]);
});

test("cards keep their positions as others are played", () => {
  expect(shown(laid("9C 9D KD", laid("5S 9C 9D KD")))).toEqual(["", "9C 9D", "KD"]);
});
