import { JOKER, powersOf } from "../../base/powers";
import { POWER_GROUPS, POWERS, type Power, RANKS, type RulesData } from "../../protocol";

/** Lowest first. */
export function ranksInPlay(rules: RulesData): string[] {
  return RANKS.filter((rank) => rank !== JOKER || rules.jokers > 0);
}

export function withPowers(rules: RulesData, rank: string, powers: readonly string[]): RulesData {
  const words = POWERS.filter((power) => powers.includes(power)).join(" ");
  return { ...rules, powers: { ...rules.powers, [rank]: words } };
}

/** Turning one power of a group on turns the others off, which spares the player a refusal. */
export function withPower(rules: RulesData, rank: string, power: Power, on: boolean): RulesData {
  const rivals: string[] = (on && POWER_GROUPS.find((group) => group.includes(power))) || [power];
  const others = powersOf(rules, rank).filter((other) => !rivals.includes(other));
  return withPowers(rules, rank, on ? [...others, power] : others);
}

/** The only ranks that may go on `rank`, or null if the usual ones may. */
export function followersOf(rules: RulesData, rank: string): string[] | null {
  return rules.follows?.[rank]?.split(" ").filter(Boolean) ?? null;
}

export function withFollowers(rules: RulesData, rank: string, ranks: string[] | null): RulesData {
  const { [rank]: _, ...follows } = rules.follows ?? {};
  if (ranks) follows[rank] = RANKS.filter((each) => ranks.includes(each)).join(" ");
  return { ...rules, follows };
}
