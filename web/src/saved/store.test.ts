// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { fillDisk, newDevice, openTab } from "../../tests/device";
import { result } from "../../tests/results";

const RULES = { powers: {} } as never;

beforeEach(newDevice);

test("a bad entry hides no other, and later writes leave it as it is", async () => {
  const bad = [
    { folder: "rules/first", name: "Torn", value: { rules: 7 } },
    { folder: "tables", name: "TORN", value: "a table" },
    { folder: "results/first", name: "TORN-1", value: result("TORN-1", { place: 9 }) },
    { folder: "choices/first", name: "face", value: "unicorn" },
  ];
  await (await openTab()).write(bad);
  let tab = await openTab();
  tab.keep({ name: "Ours", rules: RULES });
  tab.myName.value = "Ann";
  await tab.write([
    tab.tableEntry({ key: "GOOD", onDevice: false, purpose: "alone", person: "first", used: 0 }),
    ...tab.resultEntries("first", result("GOOD-1")),
  ]);

  tab = await openTab();
  expect(tab.people.value).toEqual([{ id: "first", name: "Ann", face: null }]);
  expect(tab.keptRules.value.map(({ name }) => name)).toEqual(["Ours"]);
  expect(tab.tables.value.map(({ key }) => key)).toEqual(["GOOD"]);
  expect(tab.inOrder(await tab.readFolder("results/first"))).toEqual([result("GOOD-1")]);
  for (const { folder, name, value } of bad)
    expect(await tab.readValue(folder, name)).toEqual(value);
});

test("a write that fails is reported, shown meanwhile, and saved with the next", async () => {
  const tab = await openTab();
  const makeSpace = fillDisk();
  expect(await tab.choose("first", { name: "Ann" })).toBe(false);
  expect([tab.notSaving.value, tab.myName.value]).toEqual(["full", "Ann"]);
  makeSpace();
  expect(await tab.choose("first", { face: "owl" })).toBe(true);
  expect(tab.notSaving.value).toBeNull();
  expect((await openTab()).people.value).toEqual([{ id: "first", name: "Ann", face: "owl" }]);
});

test("entries that must be saved together are all refused if one is", async () => {
  const tab = await openTab();
  fillDisk(({ name }) => name === "face");
  const entries = tab.choiceEntries("first", { name: "Ann", face: "owl" });
  expect(await tab.writeOrRefuse(entries)).toBe("full");
  expect([tab.myName.value, (await openTab()).myName.value]).toEqual(["", ""]);
});

test("a tab sees what another saves, but stays with its own person", async () => {
  const [one, two] = [await openTab(), await openTab()];
  one.addPerson("Ben");
  await vi.waitFor(() => expect(two.people.value).toHaveLength(2), 10_000);
  expect([one.myName.value, two.myName.value]).toEqual(["Ben", ""]);
});

test("what was in localStorage stays there until it has been saved", async () => {
  localStorage.setItem("idiot.name", '"Ann"');
  localStorage.setItem("idiot.results", "[{");
  localStorage.setItem("idiot.kept-rules", JSON.stringify([null, { name: "Ours", rules: RULES }]));
  const makeSpace = fillDisk();
  expect((await openTab()).myName.value).toBe("Ann");
  expect(localStorage.length).toBe(3);
  makeSpace();
  await openTab();
  expect(localStorage.length).toBe(0);
  const tab = await openTab();
  expect([tab.myName.value, tab.keptRules.value]).toEqual([
    "Ann",
    [{ name: "Ours", rules: RULES }],
  ]);
});
