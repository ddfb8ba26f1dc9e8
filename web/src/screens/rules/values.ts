/** One rule at a time. A rule is named by its option, or by the rank whose powers it gives. */

import { powersOf } from "../../base/powers";
import { RANKS, type RulesData } from "../../protocol";
import { withPowers } from "./ranks";

/** A rank's value is its powers, as words. */
export type Value = string | number | boolean;

export const isRank = (rule: string) => RANKS.includes(rule);

export function valueIn(rules: RulesData, rule: string): Value {
  return isRank(rule) ? powersOf(rules, rule).join(" ") : (rules[rule as keyof RulesData] as Value);
}

export function withValue(rules: RulesData, rule: string, value: Value): RulesData {
  if (isRank(rule)) return withPowers(rules, rule, String(value).split(" "));
  return { ...rules, [rule]: value };
}
