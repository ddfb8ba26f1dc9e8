import { expect, test } from "vitest";
import { view } from "../../tests/messages";
import { faceUp, type Held, handOf } from "./cards";
import { afterTap, playable, playOf, usedBy } from "./choosing";

const lastCard = view({ hand: ["9S"], moves: ["9S", "9S 9H", "9S 9H 9D", "pickup"] });
const own = [...handOf(lastCard), ...faceUp(["9H", "9D"], 0), ...faceUp(["KD"], 1)];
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

const tapEach = (pool: Held[], ...taps: Held[][]) =>
  cardsOf(taps.reduce((chosen, tapped) => afterTap(pool, chosen, tapped), []));

test("tapping each card chooses just those cards, in any order", () => {
  const pool = playable(lastCard, own, "9");
  const [hand = [], first = [], second = []] = pool.map((held) => [held]);
  expect(tapEach(pool, hand)).toEqual(["9S"]);
  expect(tapEach(pool, second, hand)).toEqual(["9S", "9D"]);
  expect(tapEach(pool, first, second, hand)).toEqual(["9S", "9H", "9D"]);
  expect(tapEach(pool, hand, first, hand)).toEqual(["9H"]);
});

test("each tap on a group chooses one more, and then none", () => {
  const group = handOf(view({ hand: ["7S", "7H", "7D"] }));
  const counts = [1, 2, 3, 4].map((taps) => tapEach(group, ...Array(taps).fill(group)).length);
  expect(counts).toEqual([1, 2, 3, 0]);
});

test("a card of another rank starts a new choice", () => {
  const [seven, king] = handOf(view({ hand: ["7S", "KS"] })) as [Held, Held];
  expect(afterTap([king], [seven], [king])).toEqual([king]);
});
