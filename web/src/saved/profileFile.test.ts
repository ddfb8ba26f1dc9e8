// @vitest-environment happy-dom
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { newDevice, openTab } from "../../tests/device";
import { result } from "../../tests/results";
import type { Profile } from "./profileFile";

const download = vi.hoisted(() => vi.fn());
vi.mock("../base/ui/download", () => ({ download }));
vi.mock("../base/language", () => ({ t: (id: string) => id }));

const DATE = "2027-03-01";
const rules = (jokers: number) => ({ powers: {}, jokers }) as never;
const FILE: Profile = {
  name: "Ann",
  face: "fox",
  settings: { theme: "dark" },
  house_rules: [{ name: "Ours", rules: rules(2) }],
  results: [result("OWN-1", { place: 2 }), result("FAR-1", { at: 2, daily: DATE })],
  records: { "OWN-1": "the file's", "FAR-1": "the file's" },
};
const OWN = result("OWN-1", { at: 1, daily: DATE });

async function annsDevice() {
  const tab = await openTab();
  tab.keep({ name: "Ours", rules: rules(1) });
  tab.choose("first", { name: "Ann", face: "owl", theme: "light" });
  await tab.write(tab.resultEntries("first", OWN, "the device's"));
  return tab;
}

beforeEach(newDevice);

test("merging a file, even twice, adds what a person lacks and replaces nothing", async () => {
  for (const tab of [await annsDevice(), await openTab()]) await tab.mergeProfile(FILE, "first");
  const tab = await openTab();
  expect(tab.people.value).toEqual([{ id: "first", name: "Ann", face: "owl" }]);
  expect(await tab.readValue("choices/first", "theme")).toBe("light");
  expect(tab.keptRules.value.map(({ name }) => name).sort()).toEqual(["Ours", "Ours 2"]);
  const results = tab.inOrder(await tab.readFolder("results/first"));
  expect(results).toEqual([OWN, { ...FILE.results[1], late: true }]);
  expect(await Promise.all(results.map(tab.myRecord))).toEqual(["the device's", "the file's"]);
});

test("a file can add a person beside their namesake", async () => {
  await (await annsDevice()).addProfile(FILE);
  const tab = await openTab();
  expect(tab.people.value.map(({ name, face }) => `${name}: ${face}`)).toEqual([
    "Ann: owl",
    "Ann 2: fox",
  ]);
  expect(tab.inOrder(await tab.readFolder("results/first"))).toEqual([OWN]);
  expect(tab.inOrder(await tab.readFolder(tab.resultsOf(tab.me.value)))).toEqual(FILE.results);
});

test("a name comes back whole from a file that an editor has saved as Windows-1252", async () => {
  const tab = await annsDevice();
  tab.choose("first", { name: "Siân 🎩" });
  await tab.saveProfile();
  const bytes = Uint8Array.from(String(download.mock.lastCall?.[1]), (c) => c.charCodeAt(0));
  expect((await tab.readProfile(new Blob([bytes]))).name).toBe("Siân 🎩");
});

test("a name loses the characters that could not be typed into its field", async () => {
  const file = { ...FILE, format: "idiot-profile", version: 2, name: "Mary\tAnn\0\n" };
  const { name } = await (await openTab()).readProfile(new Blob([JSON.stringify(file)]));
  expect(name).toBe("Mary Ann");
});

test("what a person has solved travels in their file, and joins what they solved here", async () => {
  const far = await annsDevice();
  far.choose("first", { solved: ["pairs", "2027-03-01"] });
  await far.saveProfile();
  newDevice();
  const tab = await annsDevice();
  tab.choose("first", { solved: ["saving", "pairs"] });
  const file = await tab.readProfile(new Blob([download.mock.lastCall?.[1]]));
  await tab.mergeProfile(file, "first");
  await tab.addProfile(file);
  const solvedBy = (person: string) => tab.readValue(tab.choicesOf(person), "solved");
  expect(await solvedBy("first")).toEqual(["saving", "pairs", "2027-03-01"]);
  expect(await solvedBy(tab.me.value)).toEqual(["pairs", "2027-03-01"]);
});

test("a file that cannot be read is not called foreign", async () => {
  const gone = Object.assign(new Blob(), { arrayBuffer: () => Promise.reject(new Error()) });
  await expect((await openTab()).readProfile(gone)).rejects.toThrow("file_unreadable");
});

test("no file is made without the games that could not be read", async () => {
  const tab = await openTab();
  await tab.write(tab.resultEntries("first", result("GOOD-1")));
  const reading = vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementation(() => {
    throw new DOMException("", "NotReadableError");
  });
  onTestFinished(() => reading.mockRestore());
  await expect(tab.saveProfile()).rejects.toThrow("profile_unread");
});
