/** The sets of house rules that each person keeps by name. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { t } from "../base/language";
import { sameRules } from "../base/rulesQuery";
import { typeable } from "../base/typeable";
import type { RulesData } from "../protocol";
import { me, personal } from "./people";
import { checkedEntries, type Entry, rawEntries, write } from "./store";

export const MAX_RULES_NAME = 30;

export interface NamedRules {
  name: string;
  rules: RulesData;
}

const BY_RANK = v.record(v.string(), v.string());
/** The page reads only these. The service alone can tell whether the rules can be played. */
const READ_HERE = v.object({ powers: BY_RANK, follows: v.optional(BY_RANK) });
const RULES = v.custom<RulesData>((rules) => v.is(READ_HERE, rules));
export const NAMED_RULES = v.object({ name: v.string(), rules: RULES });

const checkedSets = checkedEntries(v.object({ rules: RULES, at: v.number() }));

export const rulesOf = (person: string) => `rules/${person}`;

/** A person's sets, the latest first. */
function setsOf(person: string): NamedRules[] {
  const sets = [...checkedSets(rawEntries(rulesOf(person)))].sort(([, a], [, b]) => b.at - a.at);
  return sets.map(([name, { rules }]) => ({ name, rules }));
}

export const keptRules = computed(() => setsOf(me.value));

/** What is in the editor and kept nowhere else, in case the page is reloaded or left. */
export const unfinishedRules = personal("unfinished_rules", v.nullable(NAMED_RULES), null);

export function keptAs(rules: object, sets = keptRules.value): NamedRules | undefined {
  return sets.find((kept) => sameRules(kept.rules, rules));
}

export function keptCalled(name: string, sets = keptRules.value): NamedRules | undefined {
  const folded = (text: string) => text.trim().toLowerCase();
  return sets.find((kept) => folded(kept.name) === folded(name));
}

/** `wanted`, with a number after it if that name is taken. */
export function freeName(wanted = "", sets = keptRules.value): string {
  const stem = typeable(wanted, MAX_RULES_NAME) || t("preset-own");
  let name = stem;
  for (let number = 2; keptCalled(name, sets); number++) name = `${stem} ${number}`;
  return name;
}

const entry = (person: string, name: string, rules?: RulesData): Entry => ({
  folder: rulesOf(person),
  name,
  value: rules && { rules, at: Date.now() },
});

/** Replaces any set that has this name, or these rules. */
export function keep({ name, rules }: NamedRules): void {
  const replaced = [keptCalled(name), keptAs(rules)].flatMap((kept) => kept ?? []);
  const removals = replaced.map((kept) => entry(me.value, kept.name));
  write([...removals, entry(me.value, name.trim() || freeName(), rules)]);
}

/** The entries that give a person those of these sets that they lack, replacing nothing. */
export function addingRules(person: string, added: NamedRules[]): Entry[] {
  const sets = setsOf(person);
  return added.flatMap(({ name, rules }) => {
    if (keptAs(rules, sets)) return [];
    const kept = { name: freeName(name, sets), rules };
    sets.push(kept);
    return entry(person, kept.name, rules);
  });
}

/** Keeps rules that are not kept yet, replacing nothing. Returns their name. */
export function keepAlso(added: NamedRules): string {
  write(addingRules(me.value, [added]));
  return keptAs(added.rules)?.name ?? "";
}

export function discard(name: string): void {
  write([entry(me.value, name)]);
}
