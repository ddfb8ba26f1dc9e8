import type { RulesData } from "./protocol";

export const JOKER = "X";

export function powersOf(rules: RulesData, rank: string): string[] {
  const words = rules.powers[rank] ?? (rank === JOKER ? "wild see_through" : "");
  return words.split(" ").filter(Boolean);
}
