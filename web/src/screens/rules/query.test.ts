import { expect, test } from "vitest";
import { readQuery, sameRules, writeQuery } from "../../base/rulesQuery";
import { DEFAULT_RULES } from "../../protocol";
import { withFollowers, withPower } from "./ranks";

const changes = {
  jokers: 2,
  jump_in: "any",
  powers: { "2": "wild reset", "7": "below" },
  follows: { J: "J Q", K: "" },
};
const ours = { ...DEFAULT_RULES, ...changes };

test("rules and their name come back from a link", () => {
  expect(readQuery(writeQuery(ours, "Nain’s & Taid’s 🎩"))).toEqual({
    name: "Nain’s & Taid’s 🎩",
    rules: changes,
  });
});

test("a link cut anywhere after its size is not read", () => {
  const query = writeQuery(ours, "Ours");
  for (let end = "size".length; end < query.length; end++) {
    expect(readQuery(query.slice(0, end))).toBeNull();
  }
});

test("a link of the first release is read", () => {
  expect(readQuery("two=reset&jump_in=true&powers=2-wild-reset.8-skip")?.rules).toEqual({
    two: "reset",
    jump_in: true,
    powers: { "2": "wild reset", "8": "skip" },
  });
});

test("a change that is reversed leaves the same rules", () => {
  const changed = withFollowers(withPower(DEFAULT_RULES, "X", "burn", true), "9", ["9"]);
  expect(sameRules(changed, {})).toBe(false);
  const back = withFollowers(withPower(changed, "X", "see_through", true), "9", null);
  expect(sameRules(withPower(back, "5", "skip", false), {})).toBe(true);
});
