import { JOKER, powersOf } from "../../base/powers";
import {
  JOKER_POWERS,
  NOT_FOR_JOKER,
  ONLY_FOR_JOKER,
  POWER_GROUPS,
  POWERS,
  type Power,
  RANKS,
  type RulesData,
} from "../../protocol";

/** Lowest first. */
export function ranksInPlay(rules: RulesData): string[] {
  return RANKS.filter((rank) => rank !== JOKER || rules.jokers > 0);
}

export function withPowers(rules: RulesData, rank: string, powers: readonly string[]): RulesData {
  const words = POWERS.filter((power) => powers.includes(power)).join(" ");
  return { ...rules, powers: { ...rules.powers, [rank]: words } };
}

/** The powers that a player can turn on and off for `rank`. A joker has no choice of being wild. */
export function powersFor(rank: string): Power[] {
  const barred = rank === JOKER ? ["wild", ...NOT_FOR_JOKER] : ONLY_FOR_JOKER;
  return POWERS.filter((power) => !barred.includes(power));
}

/** Turning a power on turns off those that it excludes, which spares the player a refusal. */
export function withPower(rules: RulesData, rank: string, power: Power, on: boolean): RulesData {
  if (ONLY_FOR_JOKER.includes(power))
    return withPowers(withFollowers(rules, rank, null), rank, on ? [power] : JOKER_POWERS);
  const held = powersOf(rules, rank);
  if (ONLY_FOR_JOKER.some((alone) => held.includes(alone)))
    return on ? withPowers(rules, rank, ["wild", power]) : rules;
  const rivals: string[] = (on && POWER_GROUPS.find((group) => group.includes(power))) || [power];
  const others = held.filter((other) => !rivals.includes(other));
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
