import { JOKER_POWERS, type RulesData } from "../protocol";

export const JOKER = "X";

export function powersOf(rules: RulesData, rank: string): string[] {
  const words = rules.powers[rank];
  if (words === undefined) return rank === JOKER ? JOKER_POWERS : [];
  return words.split(" ").filter(Boolean);
}

/** The joker always counts: it is either wild, or stands for any rank. */
export const isWild = (rules: RulesData, rank: string) =>
  rank === JOKER || powersOf(rules, rank).includes("wild");
