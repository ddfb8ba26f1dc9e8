/** One person as a file, to keep safe or to carry to another device. */

import * as v from "valibot";
import { typeable } from "../base/typeable";
import { download } from "../base/ui/download";
import { copyOf } from "../connection/chosenFile";
import { Failure } from "../connection/Failure";
import { MAX_NAME } from "../protocol";
import { addingRules, keptRules, NAMED_RULES } from "./keptRules";
import { toldOfLoss } from "./lasting";
import { become, choiceEntries, choicesOf, me, myName, newPerson, personCalled } from "./people";
import { inOrder, RESULT, recordsOf, resultEntries, resultsOf, withNames } from "./results";
import { type Entry, rawEntries, readFolder, writeOrRefuse } from "./store";
import { tables } from "./tables";

const FORMAT = "idiot-profile";
/** The first release needs a `level` in each result, and would call a file without one damaged. */
const VERSION = 2;
const MOST_BYTES = 100_000_000;
/** These choices describe this device, and mean nothing on another. */
const LEFT_BEHIND = ["has_results", "last_climb", "rules_unapplied"];

const PROFILE = v.object({
  name: v.string(),
  face: v.optional(v.unknown()),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  house_rules: v.optional(v.array(NAMED_RULES), []),
  results: v.array(RESULT),
  records: v.optional(v.record(v.string(), v.string()), {}),
});

export type Profile = v.InferOutput<typeof PROFILE>;

const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
/** The file is plain ASCII, so that no editor's choice of encoding can garble a name. */
const asText = (value: unknown) => JSON.stringify(value).replace(/[\u0080-\uffff]/g, escaped);
const sizeOf = (value: unknown) => asText(value).length;
const carried = (choices: Iterable<[string, unknown]>) =>
  Object.fromEntries([...choices].filter(([name]) => !LEFT_BEHIND.includes(name)));

/** The file has every result, and the records of as many of the latest games as it can load. */
async function profileText(): Promise<string> {
  const person = me.value;
  const { name = "", face = null, ...settings } = carried(rawEntries(choicesOf(person)) ?? []);
  const head = { format: FORMAT, version: VERSION, name, face, settings };
  const unread = new Failure({ code: "profile_unread" });
  const results = inOrder(await readFolder(resultsOf(person), unread));
  const records: Record<string, unknown> = {};
  const profile = { ...head, house_rules: keptRules.value, results, records };
  const kept = await readFolder(recordsOf(person), unread);
  let size = sizeOf(profile);
  for (const result of [...results].reverse()) {
    const text = kept.get(result.id);
    if (typeof text !== "string") continue;
    const record = { [result.id]: withNames(text, result) };
    size += sizeOf(record);
    if (size > MOST_BYTES) break;
    Object.assign(records, record);
  }
  return asText(profile);
}

export async function saveProfile(): Promise<void> {
  const name = myName.value.trim();
  download(name ? `idiot-profile-${name}.json` : "idiot-profile.json", await profileText());
  toldOfLoss.value = true;
}

function parse(text: string) {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new Failure({ code: text.includes(FORMAT) ? "profile_damaged" : "profile_foreign" });
  }
}

/** Throws a `Failure` that says what is wrong with the file. */
export async function readProfile(file: Blob): Promise<Profile> {
  if (file.size > MOST_BYTES) throw new Failure({ code: "profile_too_big" });
  const copy = await copyOf(file);
  // Unlike `Blob.text`, a reader follows the byte-order mark of a file saved as UTF-16.
  const text = await new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(copy);
  });
  const data = parse(text);
  if (data.format !== FORMAT) throw new Failure({ code: "profile_foreign" });
  if (data.version > VERSION) throw new Failure({ code: "profile_newer" });
  const { success, output } = v.safeParse(PROFILE, data, { abortEarly: true });
  if (!success) throw new Failure({ code: "profile_damaged" });
  return { ...output, name: typeable(output.name, MAX_NAME) };
}

/** The entries for the file's games and house rules that the person lacks. Nothing is replaced. */
async function gamesAndRules(person: string, profile: Profile): Promise<Entry[]> {
  const own = inOrder(await readFolder(resultsOf(person)));
  const known = new Set(own.map(({ id }) => id));
  const begun = tables.value.filter((table) => table.person === person && !table.late);
  const tried = new Set([
    ...own.flatMap(({ daily, late }) => (late ? [] : daily)),
    ...begun.map(({ date }) => date),
  ]);
  const records = new Map(Object.entries(profile.records));
  const games = profile.results.flatMap((result) => {
    if (known.has(result.id)) return [];
    // The try that was made on this device stays that date's.
    const late = result.daily && tried.has(result.daily) ? { late: true } : {};
    return resultEntries(person, { ...result, ...late }, records.get(result.id));
  });
  return [...games, ...addingRules(person, profile.house_rules)];
}

async function save(person: string, entries: Entry[]): Promise<void> {
  const problem = await writeOrRefuse(entries);
  if (problem) throw new Failure({ code: `profile_${problem}` });
  become(person);
}

/** The entry for all that the person has solved, here or in the file. */
function bothSolved(person: string, { settings }: Profile): Entry[] {
  const lists = [rawEntries(choicesOf(person))?.get("solved"), settings.solved];
  return choiceEntries(person, { solved: [...new Set(lists.filter(Array.isArray).flat())] });
}

/** Adds the file's games, house rules and puzzles to a person's. Their other choices stay. */
export async function mergeProfile(profile: Profile, person: string): Promise<void> {
  await save(person, [...(await gamesAndRules(person, profile)), ...bothSolved(person, profile)]);
}

/** Adds the file's person to this device. With `blank`, they take that unused person's place. */
export async function addProfile(profile: Profile, blank?: string): Promise<void> {
  let { name } = profile;
  for (let number = 2; personCalled(name) && personCalled(name)?.id !== blank; number++)
    name = `${typeable(profile.name, MAX_NAME - 3)} ${number}`;
  const choices = { ...carried(Object.entries(profile.settings)), name, face: profile.face };
  const { id, entries } = blank
    ? { id: blank, entries: choiceEntries(blank, choices) }
    : newPerson(choices);
  await save(id, [...entries, ...(await gamesAndRules(id, profile)), ...bothSolved(id, profile)]);
}
