import { JOKER } from "../powers";
import type { RulesData } from "../protocol";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

/** Lowest first. */
export function ranksInPlay(rules: RulesData): string[] {
  return rules.jokers > 0 ? [...RANKS, JOKER] : RANKS;
}
