import type { RulesData } from "../protocol";

export const JOKER = "X";
const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

/** Lowest first. */
export function ranksInPlay(rules: RulesData): string[] {
  return rules.jokers > 0 ? [...RANKS, JOKER] : RANKS;
}

export function powersOf(rules: RulesData, rank: string): string[] {
  const words = rules.powers[rank] ?? (rank === JOKER ? "wild see_through" : "");
  return words.split(" ").filter(Boolean);
}
