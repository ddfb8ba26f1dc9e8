/** The sets of house rules that this device keeps by name. */

import { t } from "../base/language";
import { sameRules } from "../base/rulesQuery";
import type { RulesData } from "../protocol";
import { remembered } from "./remembered";

export const MAX_RULES_NAME = 30;

export interface NamedRules {
  name: string;
  rules: RulesData;
}

const isNamed = (stored: Partial<NamedRules> | null) =>
  typeof stored?.name === "string" && typeof stored.rules?.powers === "object";

export const keptRules = remembered<NamedRules[]>(
  "kept-rules",
  [],
  (stored) => Array.isArray(stored) && stored.every(isNamed),
);

/** The editor's unsaved rules, in case the page is reloaded or left. */
export const unfinishedRules = remembered<NamedRules | null>("unfinished-rules", null, (stored) =>
  isNamed(stored as NamedRules),
);

export function keptAs(rules: object): NamedRules | undefined {
  return keptRules.value.find((kept) => sameRules(kept.rules, rules));
}

export function keptCalled(name: string): NamedRules | undefined {
  const folded = (text: string) => text.trim().toLowerCase();
  return keptRules.value.find((kept) => folded(kept.name) === folded(name));
}

/** `wanted`, with a number after it if that name is taken. */
export function freeName(wanted = ""): string {
  const stem = wanted.trim().slice(0, MAX_RULES_NAME) || t("preset-own");
  let name = stem;
  for (let number = 2; keptCalled(name); number++) name = `${stem} ${number}`;
  return name;
}

/** Replaces any set that has this name, or these rules. */
export function keep({ name, rules }: NamedRules): void {
  const replaced = [keptCalled(name), keptAs(rules)];
  const others = keptRules.value.filter((kept) => !replaced.includes(kept));
  keptRules.value = [{ name: name.trim() || freeName(), rules }, ...others];
}

/** Keeps rules that are not kept yet, replacing nothing. Returns their name. */
export function keepAlso({ name, rules }: NamedRules): string {
  const kept = keptAs(rules) ?? { name: freeName(name), rules };
  if (!keptAs(rules)) keep(kept);
  return kept.name;
}

export function discard(name: string): void {
  keptRules.value = keptRules.value.filter((kept) => kept.name !== name);
}
