import { expect, test } from "vitest";
import { say } from "./words";

const ENGLISH = "2 cards";
const WELSH = "2 gerdyn";

test.each([
  ["cy", WELSH],
  ["CY-gb", WELSH],
  ["fr, cy;q=0.9", WELSH],
  ["cy-GB,en;q=0.8", WELSH],
  ["en-US,cy;q=0.9", ENGLISH],
  ["fr", ENGLISH],
  ["", ENGLISH],
  [";;,=", ENGLISH],
])("asked for %j, the service says %j", (accepted, words) => {
  expect(say(accepted, "card-count", '{"count": 2}')).toBe(words);
});
