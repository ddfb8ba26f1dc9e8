import { expect, test } from "vitest";
import { view } from "../testing/messages";
import { faceUp, handOf } from "./cards";
import { playable, playOf, usedBy } from "./choosing";

const lastCard = view({ hand: ["9S"], moves: ["9S", "9S 9H", "9S 9H 9D", "pickup"] });
const own = [...handOf(lastCard), faceUp("9H", 0), faceUp("9D", 1), faceUp("KD", 2)];
const cardsOf = (held: { card: string }[]) => held.map(({ card }) => card);

test("what can be played is read from the view's moves", () => {
  expect(cardsOf(playable(lastCard, own, "9"))).toEqual(["9S", "9H", "9D"]);
  expect(playable(lastCard, own, "K")).toEqual([]);
});

test("face-up cards go only with the whole hand", () => {
  expect(playOf(lastCard, own, usedBy("9S 9D", own))).toBe("9S 9D");
  expect(playOf(lastCard, own, usedBy("9H 9D", own))).toBeUndefined();
});

test("twins from two packs are told apart", () => {
  const twins = handOf(view({ hand: ["7H", "7H"] }));
  expect(new Set(usedBy("7H 7H", twins).map(({ id }) => id)).size).toBe(2);
});
