/**
 * Moves into the store what releases before 2.0 kept in `localStorage`. Values are moved unchecked,
 * as the store checks each entry when it is read.
 */

import { rulesOf } from "./keptRules";
import { choiceEntries, people } from "./people";
import { resultEntries } from "./results";
import { type Entry, rawEntries, write } from "./store";
import { type NewTable, type Purpose, tableAt, tableEntry } from "./tables";

const PREFIX = "idiot.";
const CHOICES = [
  ...["name", "face", "bot-speed", "rules", "unfinished-rules", "language", "theme", "muted"],
  ...["four-colour", "less-motion", "vibrate", "only-move", "wild-last", "keep-awake"],
  ...["lesson-seen", "lesson-place", "tips"],
];
const OF_DEVICE = ["shared-game", "unanswered", "site-config"];

// biome-ignore lint/suspicious/noExplicitAny: an earlier release may have stored anything
type Old = Record<string, any>;

const listed = (value: unknown): Old[] => (Array.isArray(value) ? value.map(Object) : []);
const renamed = (old: Old, keys: string[]): Old =>
  Object.fromEntries(
    keys.flatMap((key) => (key in old ? [[key.replace("-", "_"), old[key]]] : [])),
  );

function choices(old: Old): Old {
  const found = renamed(old, CHOICES);
  if ("bot-count" in old || "bot-level" in old) {
    const length = Number.isInteger(old["bot-count"]) ? Math.min(old["bot-count"], 100) : 2;
    found.bots = Array.from({ length }, () => old["bot-level"] ?? "beginner");
  }
  if (old.unapplied?.rules) found.rules_unapplied = true;
  return found;
}

function purposeOf(key: string, old: Old): Purpose {
  const date = old["table-statuses"]?.[key]?.daily ?? (old.daily?.code === key && old.daily.date);
  if (date) return { purpose: "daily", date };
  if (key.includes("/")) return { purpose: "screen" };
  return key === old["own-table"] ? { purpose: "alone" } : { purpose: "others", guessed: true };
}

function tablesIn(old: Old, person: string): NewTable[] {
  const [tokens, earlier] = [Object(old.tickets), Object(old["earlier-tokens"])];
  // The tokens were kept in the order of their last use.
  const keys = [...Object.keys(earlier).filter((key) => !tokens[key]), ...Object.keys(tokens)];
  return keys.map((key, index) => ({
    key,
    onDevice: listed(old["device-rooms"]).map(String).includes(key),
    ...purposeOf(key, old),
    person,
    used: Date.now() - keys.length + index,
    status: old["table-statuses"]?.[key],
    earlier: earlier[key],
    ...tableAt(key),
    token: tokens[key] ?? tableAt(key)?.token,
  }));
}

function entriesIn(old: Old): Entry[] {
  const person = people.value[0].id;
  const resume = old["last-room"]?.resume ? { resume_at: old["last-room"].code } : {};
  const ofDevice = Object.entries({ ...renamed(old, OF_DEVICE), ...resume });
  const rules = listed(old["kept-rules"]).map(({ name, rules }, index) => ({
    folder: rulesOf(person),
    name: String(name ?? index),
    value: { rules, at: -index },
  }));
  return [
    ...choiceEntries(person, choices(old)),
    ...ofDevice.map(([name, value]) => ({ folder: "device", name, value })),
    ...rules.filter(({ folder, name }) => !rawEntries(folder)?.has(name)),
    ...tablesIn(old, person).map(tableEntry),
    ...listed(old.results).flatMap((result, index) => {
      const id = String(result.id ?? index);
      return resultEntries(person, { ...result, id } as never, old.records?.[id]);
    }),
  ];
}

function oldKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** The old keys are removed only once the store has saved what was in them. */
export async function moveFromLocalStorage(): Promise<void> {
  const [keys, old]: [string[], Old] = [oldKeys(), {}];
  for (const key of keys) {
    try {
      old[key.slice(PREFIX.length)] = JSON.parse(localStorage.getItem(key) ?? "");
    } catch {
      // No release could read this key either.
    }
  }
  if (keys.length > 0 && (await write(entriesIn(old))))
    for (const key of keys) localStorage.removeItem(key);
}
