/** Adding a person, clearing their results, and deleting them. */

import { batch, computed } from "@preact/signals";
import { FACES } from "../protocol";
import { rulesOf } from "./keptRules";
import { become, choiceEntries, choicesOf, me, newPerson, people } from "./people";
import { hasResults, recordsOf, resultsOf } from "./results";
import { type Entry, rawEntries, readFolder, write } from "./store";
import { forgetting, isOf, type Table, tableEntry, tables } from "./tables";

/** A new person starts with these as they are, so that the screen does not change under them. */
const HANDED_ON = ["language", "rules"];

/** True if the person who is playing has anything that another must not inherit. */
export const hasPlayed = computed(
  () => hasResults.value || tables.value.some((table) => isOf(table, me.value)),
);

export function addPerson(name: string): void {
  const choices = rawEntries(choicesOf(me.value));
  const handedOn = Object.fromEntries(HANDED_ON.map((key) => [key, choices?.get(key)]));
  // Each person starts with a face of their own, so that a child can find theirs at a glance.
  const face = [...FACES].reverse().find((each) => people.value.every((p) => p.face !== each));
  const { id, entries } = newPerson({ ...handedOn, name, face });
  const rules = [...(rawEntries(rulesOf(me.value)) ?? [])];
  batch(() => {
    write([...entries, ...rules.map(([name, value]) => ({ folder: rulesOf(id), name, value }))]);
    become(id);
  });
}

async function emptying(...folders: string[]): Promise<Entry[]> {
  const found = await Promise.all(folders.map((folder) => readFolder(folder)));
  return folders.flatMap((folder, index) =>
    [...(found[index]?.keys() ?? [])].map((name) => ({ folder, name, value: undefined })),
  );
}

/** Clears a person's results and the tables where they play alone. They start the ladder again. */
export async function resetPerson(person: string): Promise<void> {
  const games = await emptying(resultsOf(person), recordsOf(person));
  const own = tables.value.filter((table) => table.person === person && isForOne(table));
  const fresh = choiceEntries(person, {
    has_results: false,
    last_climb: undefined,
    bots: undefined,
    bots_height: undefined,
  });
  await write([...games, ...own.map(forgetting), ...fresh]);
}

const isForOne = ({ purpose, status }: Table) => purpose !== "others" && status?.solo !== false;

/** Deletes all that is a person's. A table that they shared stays with the others. */
export async function deletePerson(person: string): Promise<void> {
  const folders = [resultsOf, recordsOf, rulesOf, choicesOf].map((folderOf) => folderOf(person));
  const entries = await emptying(...folders);
  const others = people.value.filter(({ id }) => id !== person);
  const theirs = tables.value.filter((table) => table.person === person);
  const handedOver = theirs.map((table) => {
    const heir = others.find(({ id }) => isOf(table, id));
    return heir ? tableEntry({ ...table, person: heir.id }) : forgetting(table);
  });
  await write([...entries, ...handedOver, { folder: "people", name: person, value: undefined }]);
}
