/** Matches the viewer's cards with the view's moves. What is allowed is never worked out here. */

import { rankOf } from "../base/art";
import { JOKER } from "../base/powers";
import type { MoveData, ViewData } from "../protocol";
import type { Held } from "./cards";

export const movesOf = (view: ViewData, kind: MoveData["kind"]) =>
  view.move_parts.filter((move) => move.kind === kind);

export const can = (view: ViewData, kind: MoveData["kind"]) => movesOf(view, kind).length > 0;

export const isAwaited = (view: ViewData, seat = view.seat) => view.awaited.includes(seat ?? -1);

export const isMyTurn = (view: ViewData) => isAwaited(view) && view.moves.length > 0;

export const among = (cards: Held[]) => (held: Held) => cards.some(({ id }) => id === held.id);

/** The moves of one kind that begin with a card of `rank`. */
export const movesWith = (view: ViewData, kind: MoveData["kind"], rank: string | undefined) =>
  movesOf(view, kind).filter(({ cards: [first] }) => first && rankOf(first) === rank);

/** The rank of cards that go together: that of the first which is not a joker, if there is one. */
export const rankAmong = (cards: Held[]) =>
  (cards.find(({ rank }) => rank !== JOKER) ?? cards[0])?.rank;

export const flipAt = (view: ViewData, place: number) =>
  movesOf(view, "flip").find((move) => move.place === place);

/** The rank that a play's cards have on the pile. */
export const playedRank = ({ rank, cards }: MoveData) =>
  rank ?? rankOf(cards.find((card) => card !== JOKER) ?? JOKER);

/** How many of a play's cards are jokers that stand for another rank. */
export const standInsOf = (move: MoveData) =>
  playedRank(move) === JOKER ? 0 : move.cards.filter((card) => card === JOKER).length;

/**
 * The view lists one play for each choice of ranks, whatever their suits. Jokers by themselves have
 * one for each rank that they can stand for.
 */
export function listedPlays(view: ViewData, cards: Held[]): MoveData[] {
  const wanted = cards.map(({ rank }) => rank).sort();
  return movesOf(view, "play").filter(
    (move) => move.cards.map(rankOf).sort().join() === wanted.join(),
  );
}

/** The cards among `own` that `move` would use. Hand cards are found before face-up ones. */
export function usedBy(move: MoveData | undefined, own: Held[]): Held[] {
  const found: Held[] = [];
  for (const [i, card] of move?.cards.entries() ?? []) {
    const faceUp = move?.kind === "pickup" || (move?.kind === "swap" && i === 1);
    const free = own.filter((held) => !found.includes(held) && (!faceUp || held.zone === "up"));
    // The guided game's moves may name a rank, which any suit satisfies.
    const held = free.find((held) => held.card === card || held.rank === card);
    if (held) found.push(held);
  }
  return found;
}

/** Every card of `rank` that could be played now, with any jokers that could go with them. */
export function playable(view: ViewData, own: Held[], rank: string | undefined): Held[] {
  const plays = movesOf(view, "play");
  if (rank !== JOKER) return usedBy(plays.filter((move) => playedRank(move) === rank).at(-1), own);
  const jokers = plays.map((move) => usedBy(move, own).filter((held) => held.rank === JOKER));
  return jokers.reduce((most, some) => (some.length > most.length ? some : most), []);
}

/** The move that plays `chosen`, if there is one. Jokers by themselves still need a rank. */
export function playOf(view: ViewData, own: Held[], chosen: Held[]): MoveData | undefined {
  const inHand = chosen.filter(({ zone }) => zone === "hand").length;
  const allowed =
    listedPlays(view, chosen).length > 0 &&
    chosen.every(among(playable(view, own, rankAmong(chosen)))) &&
    (inHand === chosen.length || inHand === view.hand.length);
  const cards = chosen.map(({ card }) => card);
  return allowed ? { kind: "play", cards, text: cards.join(" ") } : undefined;
}
