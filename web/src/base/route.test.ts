// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import kept from "../../../tests/browser/released/links-1.json";
import { damagedText, seeded, UNTYPEABLE } from "../../tests/fuzz";
import { LEVELS, MAX_NAME } from "../protocol";
import { readChallenge } from "./challengeQuery";
import { route } from "./route";
import { readQuery } from "./rulesQuery";

/** All that the page reads from a link before it asks the service anything. */
function follow(hash: string) {
  vi.stubGlobal("location", { hash });
  dispatchEvent(new Event("hashchange"));
  const here = route.value;
  const { sharedRules = "", challenge = "" } = here.screen === "home" ? here : {};
  return { here, named: readQuery(sharedRules), challenge: readChallenge(challenge) };
}

test.each(Object.entries({ ...kept.links, pairing: "#join/a1b2c3/1/BCDFGH" }))(
  "a damaged %s link is read or refused",
  (_, link) => {
    const random = seeded();
    for (let round = 0; round < 250; round++) {
      const { here, named, challenge } = follow(damagedText(link, random));
      if (here.screen === "room") expect(here.code).toMatch(/^[A-Z\d]+$/);
      const rules = (named ?? challenge)?.rules ?? {};
      expect(JSON.parse(JSON.stringify(rules))).toEqual(rules);
      if (!challenge) continue;
      const { name, rulesName, place, seat, bots, deal } = challenge;
      expect(name + rulesName).not.toMatch(UNTYPEABLE);
      expect([...name].length).toBeLessThanOrEqual(MAX_NAME);
      expect([place >= 1, place <= bots.length + 1, seat <= bots.length]).not.toContain(false);
      expect(LEVELS).toEqual(expect.arrayContaining(bots));
      expect(deal).toMatch(/^\w{53,}$/);
    }
  },
);

test("punctuation after a link changes nothing", () => {
  for (const link of Object.values(kept.links))
    for (const after of [".", ").", "/", "%E2%80%9D"])
      expect(follow(link + after)).toEqual(follow(link));
});

test("a very long link does not hang the page", () => {
  for (const link of Object.values(kept.links))
    expect(follow(`${link}${".".repeat(50_000)}a`).challenge).toBeNull();
});
