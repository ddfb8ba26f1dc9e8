/** From taps to a move. What is allowed is read from the view's moves, and never worked out. */

import { rankOf } from "../base/art";
import type { ViewData } from "../protocol";
import type { Held } from "./cards";

/** The cards that a move names. */
export const cardsIn = (move: string) =>
  move.split(" ").filter((word) => /^(X|\w+[CDHS])$/.test(word));
export const isPlay = (move: string) => /^[\dJQKAX]/.test(move);
export const pickups = (view: ViewData) => view.moves.filter((move) => move.startsWith("pickup"));

/** The ways to stack a card of `rank`, one's own first. `onto` is the seat that gets it. */
export function stackings(view: ViewData, rank: string | undefined) {
  return view.moves
    .filter((move) => move.startsWith("stack") && rankOf(cardsIn(move)[0] ?? "") === rank)
    .map((move) => {
      const seat = move.split(" on ")[1];
      return { move, onto: seat ? Number(seat) : view.seat };
    });
}

/** Why playing `cards` will not do what it seems. Suits make no difference. */
export function warningFor(view: ViewData, cards: string[]) {
  const ranks = (some: string[]) => some.map(rankOf).join();
  return Object.entries(view.warnings ?? {}).find(
    ([move]) => ranks(cardsIn(move)) === ranks(cards),
  )?.[1];
}

/** The fewest cards of `rank` that can be played together. */
export const fewest = (view: ViewData, rank: string) => playsOf(view, rank)[0]?.length ?? 0;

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
 * The choice after a tap on `tapped`: one more of them or, if all are chosen, none of them.
 * A tap never chooses any other card. `pool` holds the cards that can go with them.
 */
export function afterTap(pool: Held[], chosen: Held[], tapped: Held[]): Held[] {
  const among = (list: Held[]) => (held: Held) => list.some(({ id }) => id === held.id);
  const next = pool.find((held) => among(tapped)(held) && !among(chosen)(held));
  if (next) return pool.filter(among([...chosen, next]));
  return pool.filter((held) => among(chosen)(held) && !among(tapped)(held));
}

/** The cards that `move` would use. */
export function usedBy(move: string, own: Held[]): Held[] {
  const words = move.split(" ");
  const up = own.filter(({ zone }) => zone === "up");
  if (words[0] === "swap") return [...find(words.slice(1, 2), own), ...find(words.slice(2), up)];
  if (words[0] === "stack") return find(words.slice(1, 2), own);
  if (words[0] === "pickup") return find(words.slice(1), up);
  return isPlay(move) ? find(words, own) : [];
}
