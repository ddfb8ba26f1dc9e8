import { rankOf } from "../base/art";
import { isWild, JOKER } from "../base/powers";
import type { RulesData, ViewData } from "../protocol";

/** One of the viewer's cards. Its id lasts as long as it stays where it is, even beside a twin. */
export interface Held {
  id: string;
  zone: "hand" | "up" | "down";
  /** Empty for a face-down card. */
  card: string;
  rank: string;
}

/** A player who has laid a last card is in until the turn is over. */
export function isOut(view: ViewData, seat: number): boolean {
  const cards = view.seats[seat];
  if (view.turn === seat && ["declare", "aim"].includes(view.phase)) return false;
  return !cards || cards.hand_count + cards.up.length + cards.down_count === 0;
}

/** For each card of the pile, the rank that it stands for if it is a joker that has been given one. */
export function standIns({ pile, joker_ranks = [] }: ViewData): (string | undefined)[] {
  const ranks = joker_ranks.map((rank) => (rank === JOKER ? undefined : rank));
  return pile.map((card) => (card === JOKER ? ranks.shift() : undefined));
}

/** Whether the rank to be called is that of a joker that was flipped or tried. */
export const jokerWaits = ({ phase, pile, joker_ranks }: ViewData) =>
  phase === "declare" && pile.at(-1) === JOKER && joker_ranks?.at(-1) === JOKER;

export function byRank<T>(items: T[], rank: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(rank(item), [...(groups.get(rank(item)) ?? []), item]);
  return [...groups.values()];
}

export function handOf(view: ViewData): Held[] {
  return view.hand.map((card, i) => {
    const twins = view.hand.slice(0, i).filter((other) => other === card).length;
    return { id: `hand ${card} ${twins}`, zone: "hand", card, rank: rankOf(card) };
  });
}

export function withWildLast(hand: Held[], rules: RulesData): Held[] {
  const wild = ({ rank }: Held) => isWild(rules, rank);
  return [...hand.filter((held) => !wild(held)), ...hand.filter(wild)];
}

/** The face-up cards of one stack. */
export const faceUp = (cards: string[], stack: number): Held[] =>
  cards.map((card, i) => ({
    id: `up ${card} ${stack} ${i}`,
    zone: "up",
    card,
    rank: rankOf(card),
  }));
