/** From taps to a move. What is allowed is read from the view's moves, and never worked out. */

import { rankOf } from "../art";
import { powersOf } from "../powers";
import type { ViewData } from "../protocol";
import type { Held } from "./cards";

/** The cards that a move names. */
export const cardsIn = (move: string) =>
  move.split(" ").filter((word) => /^(X|\w+[CDHS])$/.test(word));
export const isPlay = (move: string) => /^[\dJQKAX]/.test(move);
export const pickups = (view: ViewData) => view.moves.filter((move) => move.startsWith("pickup"));

function playsOf(view: ViewData, rank: string): string[][] {
  return view.moves
    .filter(isPlay)
    .map(cardsIn)
    .filter(([first = ""]) => rankOf(first) === rank);
}

/** Finds each of `cards` among `own`, in the hand before the table. A bare rank finds any suit. */
export function find(cards: string[], own: Held[]): Held[] {
  const found: Held[] = [];
  for (const card of cards) {
    const held = own.find((h) => (h.card === card || h.rank === card) && !found.includes(h));
    if (held) found.push(held);
  }
  return found;
}

/** Every card of `rank` that could be played now. */
export function playable(view: ViewData, own: Held[], rank: string): Held[] {
  return find(playsOf(view, rank).at(-1) ?? [], own);
}

/** The move that plays `chosen`, if there is one. */
export function playOf(view: ViewData, own: Held[], chosen: Held[]): string | undefined {
  const rank = chosen[0]?.rank ?? "";
  const pool = playable(view, own, rank);
  const inHand = chosen.filter(({ zone }) => zone === "hand").length;
  const allowed =
    playsOf(view, rank).some((cards) => cards.length === chosen.length) &&
    chosen.every(({ id }) => pool.some((held) => held.id === id)) &&
    (inHand === chosen.length || inHand === view.hand.length);
  return allowed ? chosen.map(({ card }) => card).join(" ") : undefined;
}

/**
 * The choice after a tap on `tapped`, which are among `pool`. The first tap takes every copy of a
 * plain rank, as that is nearly always best, but only one wild card. Further taps adjust that.
 */
export function afterTap(view: ViewData, pool: Held[], chosen: Held[], tapped: Held[]): Held[] {
  const among = (list: Held[]) => (held: Held) => list.some(({ id }) => id === held.id);
  const mine = pool.filter(among(tapped));
  const wild = powersOf(view.rules, mine[0]?.rank ?? "").includes("wild");
  const before = pool.filter(among(chosen));
  const [taken, left] = [mine.filter(among(before)), mine.filter((held) => !among(before)(held))];
  if (before.length === 0 && !wild) return pool;
  const hand = pool.filter(({ zone }) => zone === "hand");
  if (left[0] && (wild || taken.length === 0)) {
    const joining = left[0].zone === "up" ? hand : [];
    return pool.filter(among([...before, ...joining, left[0]]));
  }
  const dropped = wild ? taken : taken.slice(-1);
  const rest = before.filter((held) => !dropped.includes(held));
  // Face-up cards can only join the whole hand.
  return hand.every(among(rest)) ? rest : rest.filter(among(hand));
}

/** The cards that `move` would use. */
export function usedBy(move: string, own: Held[]): Held[] {
  const words = move.split(" ");
  const up = own.filter(({ zone }) => zone === "up");
  if (words[0] === "swap") return [...find(words.slice(1, 2), own), ...find(words.slice(2), up)];
  if (words[0] === "pickup") return find(words.slice(1), up);
  return isPlay(move) ? find(words, own) : [];
}
