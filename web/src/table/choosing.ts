/** Matches the viewer's cards with the view's moves. What is allowed is never worked out here. */

import { rankOf } from "../base/art";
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

export const flipAt = (view: ViewData, place: number) =>
  movesOf(view, "flip").find((move) => move.place === place);

/** The view lists one play for each number of cards of a rank, whatever their suits. */
const listedPlay = (view: ViewData, cards: Held[]) =>
  movesWith(view, "play", cards[0]?.rank).find((move) => move.cards.length === cards.length);

/** The reason why playing `cards` will not do what it seems to, if there is one. */
export const warningFor = (view: ViewData, cards: Held[]) =>
  view.warnings?.[listedPlay(view, cards)?.text ?? ""];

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

/** Every card of `rank` that could be played now. */
export function playable(view: ViewData, own: Held[], rank: string | undefined): Held[] {
  return usedBy(movesWith(view, "play", rank).at(-1), own);
}

/** The move that plays `chosen`, if there is one. */
export function playOf(view: ViewData, own: Held[], chosen: Held[]): MoveData | undefined {
  const inHand = chosen.filter(({ zone }) => zone === "hand").length;
  const allowed =
    listedPlay(view, chosen) &&
    chosen.every(among(playable(view, own, chosen[0]?.rank))) &&
    (inHand === chosen.length || inHand === view.hand.length);
  const cards = chosen.map(({ card }) => card);
  return allowed ? { kind: "play", cards, text: cards.join(" ") } : undefined;
}
