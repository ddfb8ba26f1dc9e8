import { rankOf } from "../base/art";
import { powersOf } from "../base/powers";
import type { RulesData, ViewData } from "../protocol";

/** One of the viewer's cards. Its id lasts as long as it stays where it is, even beside a twin. */
export interface Held {
  id: string;
  zone: "hand" | "up" | "down";
  /** Empty for a face-down card. */
  card: string;
  rank: string;
}

export function isOut(view: ViewData, seat: number): boolean {
  const cards = view.seats[seat];
  return !cards || cards.hand_count + cards.up.length + cards.down_count === 0;
}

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
  const wild = ({ rank }: Held) => powersOf(rules, rank).includes("wild");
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
