/** Where each seat's face-up and face-down cards lie. */

import { rankOf } from "../base/art";
import type { EventData, ViewData } from "../protocol";
import { byRank } from "./cards";

/** A face-down card and those on it. Gaps stay as cards go, so that the rest do not slide. */
export interface Stack {
  /** Face-up cards of one rank: several where they have been stacked. */
  up: string[];
  /** Whether a card lies on top that the viewer may not see yet. */
  hidden: boolean;
  /** Which of the face-down cards still there this is, from 1; or 0 if it has gone. */
  down: number;
}

/** Puts one card on each stack. If there are too many cards, equal ranks share, the most first. */
function groupUp(up: string[], stacks: number): string[][] {
  const groups = up.map((card) => [card]);
  for (const [first = ""] of byRank(up, rankOf).sort((a, b) => b.length - a.length)) {
    const [bottom, ...others] = groups.filter(([card = ""]) => rankOf(card) === rankOf(first));
    for (const other of others) {
      if (groups.length > stacks) bottom?.push(...groups.splice(groups.indexOf(other), 1).flat());
    }
  }
  return groups;
}

/** Returns the stacks' cards without those that have gone, or null if any card is new. */
function thinned(before: Stack[], up: string[]): string[][] | null {
  const left = [...up];
  const stays = (card: string) => left.includes(card) && !!left.splice(left.indexOf(card), 1);
  const groups = before.map((stack) => stack.up.filter(stays));
  return left.length === 0 ? groups : null;
}

/** Returns every seat's stacks in `view`, in the positions that they had `before`. */
export function restack(before: Stack[][], view: ViewData, events: EventData[]): Stack[][] {
  return view.seats.map(({ up, down_count, hidden_up = 0 }, seat) => {
    const old = before[seat] ?? [];
    const flipped = events.find((event) => event.type === "flip" && event.seat === seat)?.place;
    const lost = old.filter(({ down }) => down).length > down_count;
    const kept = view.phase !== "swap" && thinned(old, up);
    let count = 0;
    const downs = old.map(({ down }) => (down && !(lost && down === flipped) ? ++count : 0));
    if (old.length > 0 && kept && count === down_count)
      return kept.map((cards, i) => ({ up: cards, hidden: false, down: downs[i] ?? 0 }));
    const groups = groupUp(up, view.rules.stacks);
    return Array.from({ length: Math.max(groups.length, down_count) }, (_, i) => ({
      up: groups[i] ?? [],
      hidden: i < hidden_up,
      down: i < down_count ? i + 1 : 0,
    }));
  });
}
