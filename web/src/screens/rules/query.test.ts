import { expect, test } from "vitest";
import { withoutPunctuation } from "../../base/links";
import { readQuery, sameRules, writeQuery } from "../../base/rulesQuery";
import { DEFAULT_RULES } from "../../protocol";
import { fileNameFor, nameFromFile } from "./fileName";
import { VERSIONS } from "./finding";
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

test("a link cut anywhere is not read", () => {
  const query = writeQuery(ours, "Ours");
  for (let end = 0; end < query.length; end++) {
    expect(readQuery(query.slice(0, end))).toBeNull();
  }
});

test.each([".", ",", "!", "?!", ").", "...", "%22", "%3E", "%E2%80%9D.", "%E2%80%A6", "*"])(
  "a whole link is read with %s after it",
  (punctuation) => {
    for (const rules of [changes, {}, { powers: {} }]) {
      const link = withoutPunctuation(writeQuery(rules, "") + punctuation);
      expect(readQuery(link)).toEqual({ name: "", rules });
    }
  },
);

test.each(["Ours...", "Ours*", "Ours!", "“Ours”"])("a link can end with the name %s", (name) => {
  expect(readQuery(withoutPunctuation(writeQuery({}, name)))).toEqual({ name, rules: {} });
});

test.each(["Nan's rules v1.2", "St. Davids", "nain.taid", "Ours..."])(
  "the name %s comes back from its file",
  (name) => {
    const file = fileNameFor(name);
    expect([file, `${file}.TXT`, name].map(nameFromFile)).toEqual([name, name, name]);
  },
);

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

test("a joker that is any rank has no other power, and can go back to being as it was", () => {
  const any = withPower(withPower(DEFAULT_RULES, "X", "reverse", true), "X", "any_rank", true);
  expect(any.powers.X).toBe("any_rank");
  expect(withPower(any, "X", "burn", true).powers.X).toBe("wild burn");
  expect(sameRules(withPower(any, "X", "any_rank", false), {})).toBe(true);
});

test("every known version comes back from a link", () => {
  for (const { rules } of VERSIONS) {
    expect({ ...DEFAULT_RULES, ...readQuery(writeQuery(rules, ""))?.rules }).toEqual(rules);
  }
});
