// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import profile from "../../../tests/browser/released/profile-2-progress.json";
import kept from "../../../tests/browser/released/saved-1-phones.json";
import { newDevice, openTab } from "../../tests/device";
import { damagedData, damagedText, seeded, UNTYPEABLE } from "../../tests/fuzz";
import { isDate } from "../base/dates";
import { powersOf } from "../base/powers";
import { RANKS } from "../protocol";
import type { NamedRules } from "./keptRules";
import type { GameResult } from "./results";

vi.mock("../base/language", () => ({ t: (id: string) => id }));

beforeEach(newDevice);

/** The screens read each of these without a further check. */
function expectUsable(sets: NamedRules[], results: GameResult[]): void {
  for (const { rules } of sets) {
    for (const rank of RANKS) powersOf(rules, rank);
    for (const ranks of Object.values(rules.follows ?? {})) expect(ranks).toBeTypeOf("string");
  }
  const seated = ({ seat, place, players }: GameResult) => seat < players && place <= players;
  const named = ({ names = [] }: GameResult) => names.every((name) => typeof name === "string");
  expect(results.filter((result) => !seated(result) || !named(result))).toEqual([]);
}

test("a damaged profile file is read or refused", async () => {
  const [{ readProfile, addingRules }, random] = [await openTab(), seeded()];
  const short = { ...profile, results: profile.results.slice(0, 1), records: {} };
  for (let round = 0; round < 150; round++) {
    const text =
      round % 4
        ? JSON.stringify(damagedData(short, random))
        : damagedText(JSON.stringify(short), random);
    const read = await readProfile(new Blob([text])).catch(({ refusal }) => {
      expect(refusal.code).toMatch(/^profile_(foreign|damaged|newer)$/);
    });
    if (!read) continue;
    expectUsable(read.house_rules, read.results);
    const names = [read, ...addingRules("first", read.house_rules)].map(({ name }) => name);
    expect(names.join()).not.toMatch(UNTYPEABLE);
  }
});

test("a damaged entry is read or passed over", async () => {
  const [tab, random] = [await openTab(), seeded()];
  const { myClimb } = await import("./climb");
  const { myBots } = await import("./gameChoices");
  const { lessonPlace } = await import("./lessonPlace");
  const entries = kept.host.entries.filter(({ folder }) => !folder.startsWith("records/"));
  await tab.write(entries);
  await vi.waitFor(() => expect(tab.myResults.value).toBeDefined());
  for (let round = 0; round < 30; round++) {
    await tab.write(
      entries.map((entry) => ({ ...entry, value: damagedData(entry.value, random) })),
    );
    expectUsable(tab.keptRules.value, tab.myResults.value ?? []);
    expect(tab.tables.value.filter(({ date }) => date && !isDate(date))).toEqual([]);
    expect(lessonPlace.value.earlier.filter((event) => !event?.type)).toEqual([]);
    expect(myBots.value.length).toBeGreaterThan(0);
    expect(myClimb.value?.height).toBeGreaterThanOrEqual(0);
  }
});
