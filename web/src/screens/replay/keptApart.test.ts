import { expect, test } from "vitest";
import { keptApart } from "./keptApart";

test("numbers over the plot stay where they are, unless they would cover each other", () => {
  expect(keptApart([10, 50, 90])).toEqual([10, 50, 90]);
  expect(keptApart([0, 1, 2])).toEqual([0, 11, 22]);
  expect(keptApart([98, 99, 100])).toEqual([78, 89, 100]);
});
