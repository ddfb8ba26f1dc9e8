// @vitest-environment happy-dom
/** What a release stored is read as it was written. The kept files are never written again. */

import { beforeEach, expect, test, vi } from "vitest";
import profile from "../../../tests/browser/released/profile-2-progress.json";
import kept from "../../../tests/browser/released/saved-1-phones.json";
import { newDevice, openTab } from "../../tests/device";

beforeEach(newDevice);

/** Each of the person's choices as the page reads it, under the name that it is stored by. */
async function choices() {
  const { myClimb } = await import("./climb");
  await vi.waitFor(() => expect(myClimb.value?.height).toBe(1));
  const [game, settings] = [await import("./gameChoices"), await import("./settings")];
  const read = {
    bot_speed: game.botSpeed,
    bots: game.myBots,
    rules: game.myRules,
    theme: settings.theme,
    bots_react: settings.botsReact,
    four_colour: settings.fourColour,
    keep_awake: settings.keepAwake,
    less_motion: settings.lessMotion,
    muted: settings.muted,
    only_move: settings.playOnlyMove,
    vibrate: settings.vibrateOnTurn,
    wild_last: settings.wildLast,
    card_back: (await import("./cardBack")).chosenBack,
    lesson_place: (await import("./lessonPlace")).lessonPlace,
    solved: (await import("./solved")).solved,
    tips: (await import("./progress")).tipsRead,
    unfinished_rules: (await import("./keptRules")).unfinishedRules,
  };
  return Object.fromEntries(Object.entries(read).map(([name, { value }]) => [name, value]));
}

// The height at which the bots were chosen shows in `bots`: without it they would be replaced.
const { bots_height: _, ...CHOSEN } = profile.settings;

test("a kept profile brings its ladder, lessons, puzzles, settings and house rules", async () => {
  const tab = await openTab();
  await tab.addProfile(await tab.readProfile(new Blob([JSON.stringify(profile)])), "first");
  expect(await choices()).toEqual(CHOSEN);
  expect(tab.keptRules.value).toEqual(profile.house_rules);
  const results = tab.inOrder(await tab.readFolder("results/first"));
  expect(results).toEqual(profile.results);
  const records: Record<string, string> = profile.records;
  for (const result of results) expect(await tab.myRecord(result)).toBe(records[result.id]);
});

test.each(["host", "guest"] as const)("a kept %s of a table on a phone has it", async (side) => {
  await (await openTab()).write(kept[side].entries);
  const tab = await openTab();
  const written = kept[side].entries.find(({ folder }) => folder === "tables")?.value as object;
  const { status: _, ...table } = written as { status: object };
  expect(tab.myTables.value).toMatchObject([{ ...table, paired: true }]);
  const results = tab.inOrder(await tab.readFolder("results/first"));
  const there = results.filter(({ id }) => id.startsWith(kept.shown.code));
  // The second game was struck, and Huw was renamed after it.
  expect(there.map(({ names }) => names)).toEqual([["Siân", "Huwcyn"]]);
  if (side === "host") expect(await choices()).toEqual(CHOSEN);
});
