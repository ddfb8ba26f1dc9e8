/** The people who play on this device. Whatever a player chooses belongs to one of them. */

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { randomId } from "../base/randomId";
import { FACES, type Face } from "../protocol";
import { type Entry, ofDevice, rawEntries, stored, write } from "./store";

export interface Person {
  id: string;
  name: string;
  face: Face | null;
}

/** A device has this person from the start, so that a lone player never has to be set up. */
const FIRST = "first";
const FACE = v.nullable(v.picklist(FACES));

export const choicesOf = (person: string) => `choices/${person}`;

/** Everyone, in the order in which they were added. */
export const people = computed((): [Person, ...Person[]] => {
  const added = [...(rawEntries("people") ?? [])].sort(([, a], [, b]) => Number(a) - Number(b));
  const [first = FIRST, ...others] = added.map(([id]) => id);
  return [describe(first), ...others.map(describe)];
});

function describe(id: string): Person {
  const choices = rawEntries(choicesOf(id));
  const [name, face] = [choices?.get("name"), choices?.get("face")];
  return { id, name: v.is(v.string(), name) ? name : "", face: v.is(FACE, face) ? face : null };
}

const lastChosen = ofDevice("person", v.string(), FIRST);
/** Each tab keeps its own, so that a choice in one does not change hands in another's game. */
const chosenHere = signal<string | null>(null);

/** The id of the person who is playing. */
export const me = computed(() => {
  const wanted = chosenHere.value ?? lastChosen.value;
  return people.value.find(({ id }) => id === wanted)?.id ?? people.value[0].id;
});

export function become(person: string): void {
  chosenHere.value = person;
  lastChosen.value = person;
}

/** Keeps this tab with the person who last played, whatever other tabs choose later. */
export function keepPerson(): void {
  chosenHere.value = me.peek();
}

const myChoices = computed(() => choicesOf(me.value));

/** An entry that each person has for themselves. It follows whoever is playing. */
export const personal = <T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T) =>
  stored(myChoices, name, schema, initial);

export const myName = personal("name", v.string(), "");
export const myFace = personal("face", FACE, null);
/** It gives a smiley the colour of the first player at a table. */
export const OWN_SEED = "0";

export const sameName = (a: string, b: string) =>
  a.trim().localeCompare(b.trim(), undefined, { sensitivity: "base" }) === 0;

export function personCalled(name: string): Person | undefined {
  return name.trim() ? people.value.find((person) => sameName(person.name, name)) : undefined;
}

/** A new person's id, and the entries that add them with these `choices`. */
export function newPerson(choices: Record<string, unknown>): { id: string; entries: Entry[] } {
  const id = randomId();
  const everyone = [...people.value.map((person) => person.id), id];
  const entries = everyone.map((name, order) => ({ folder: "people", name, value: order }));
  return { id, entries: [...entries, ...choiceEntries(id, choices)] };
}

export function choiceEntries(person: string, choices: Record<string, unknown>): Entry[] {
  return Object.entries(choices).map(([name, value]) => ({
    folder: choicesOf(person),
    name,
    value,
  }));
}

export const choose = (person: string, choices: Record<string, unknown>) =>
  write(choiceEntries(person, choices));
