import { expect, test } from "vitest";
import { type Challenge, readChallenge, writeChallenge } from "./challengeQuery";

const PACK = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CHALLENGE: Challenge = {
  name: "Siân & Taid #1",
  place: 2,
  helped: true,
  seat: 1,
  bots: ["lowest", "expert"],
  rules: { jokers: 2, two: "reset" },
  rulesName: "Nain’s",
  deal: `b${PACK}`,
};
const QUERY = writeChallenge(CHALLENGE);

test("a link carries the whole challenge", () => {
  expect(readChallenge(QUERY)).toEqual(CHALLENGE);
});

test("a link that is cut short at any length is refused", () => {
  for (let length = 0; length < QUERY.length; length++)
    expect(readChallenge(QUERY.slice(0, length)), `${length} letters`).toBeNull();
});

test.each([
  ["place=2", "place=4"],
  ["place=2", "place=0"],
  ["seat=1", "seat=3"],
  ["expert", "wizard"],
  ["jokers", "joker"],
])("a link with %s changed to %s is refused", (right, wrong) => {
  expect(readChallenge(QUERY.replace(right, wrong))).toBeNull();
});
