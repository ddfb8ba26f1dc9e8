import { rankOf } from "../art";
import { powersOf } from "../powers";
import type { EventData, RulesData, ViewData } from "../protocol";

/** One of the viewer's cards. Its id lasts as long as it stays where it is, even beside a twin. */
export interface Held {
  id: string;
  zone: "hand" | "up" | "down";
  /** Empty for a face-down card. */
  card: string;
  rank: string;
}

/** A face-down card and the one on it. Gaps stay as cards go, so that the rest do not slide. */
export interface Stack {
  up: string | null;
  /** Which of the face-down cards still there this is, from 1; or 0 if it has gone. */
  down: number;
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

export const faceUp = (card: string, stack: number): Held => ({
  id: `up ${card} ${stack}`,
  zone: "up",
  card,
  rank: rankOf(card),
});

/** Every seat's stacks in `view`, keeping to the places that they had `before`. */
export function restack(before: Stack[][], view: ViewData, events: EventData[]): Stack[][] {
  return view.seats.map(({ up, down_count }, seat) => {
    const old = before[seat] ?? [];
    const flipped = events.find((event) => event.type === "flip" && event.seat === seat)?.place;
    const lost = old.filter(({ down }) => down).length > down_count;
    let [ups, downs] = [0, 0];
    const kept = old.map((stack) => ({
      up: stack.up !== null && stack.up === up[ups] ? (up[ups++] ?? null) : null,
      down: stack.down && !(lost && stack.down === flipped) ? ++downs : 0,
    }));
    if (old.length > 0 && ups === up.length && downs === down_count) return kept;
    return Array.from({ length: Math.max(up.length, down_count) }, (_, i) => ({
      up: up[i] ?? null,
      down: i < down_count ? i + 1 : 0,
    }));
  });
}
