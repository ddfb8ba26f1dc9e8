/** Checks the built page for what its oldest browsers lack. benchmarks/old_browser.py runs one. */

import { readdirSync, readFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { expect, test } from "vitest";

const OLDEST = ["chrome79", "safari14", "firefox78"];
const BUILT = new URL("../../src/idiot/server/page/assets/", import.meta.url);
const files = (ending: string) =>
  readdirSync(BUILT)
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(new URL(name, BUILT), "utf8")] as const);

/** These functions are too new, and polyfills.ts does not supply them. */
const NEWER_SCRIPT = [
  /\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|replaceAll|replaceChildren)\(/,
  /\.(checkVisibility|requestSubmit|getAnimations|showPopover|randomUUID|union|isSubsetOf)\(/,
  /\b(Object\.(hasOwn|groupBy)|Map\.groupBy|Promise\.(any|withResolvers|try)|Array\.fromAsync)\b/,
  /\b(structuredClone|WeakRef|AbortSignal\.\w+|Intl\.(ListFormat|DisplayNames|Segmenter))\b/,
  /addEventListener\([^;]{0,80}[{,]signal\b/,
  /\(\?<[=!]/,
];
/** These styles are too new, and old-browsers.css has no fallback for them. */
const NEWER_STYLE = [
  /[\d.][dsl]v[hw]\b(?<!--screen-height:100dvh|\(height:100dvh)/,
  /@(container|layer|scope)\b|\b(color-mix|oklch|light-dark)\(|\bsubgrid\b/,
  /[{;]inset(-block|-inline)?:|[{;}]&/,
  // The build has an older spelling of `:is()`, but not for one that holds a combinator.
  /:is\([^()]*[ >+~]/,
];

const found = (ending: string, patterns: RegExp[]) =>
  files(ending).flatMap(([name, text]) =>
    patterns.flatMap((pattern) => text.match(pattern)?.map((use) => `${name}: ${use}`)[0] ?? []),
  );

test("no built script has syntax that is too new", async () => {
  expect(files(".js").length).toBeGreaterThan(5);
  for (const [name, text] of files(".js")) {
    const forTarget = async (target: string[]) =>
      (await transformWithOxc(text, "built.js", { target })).code;
    expect((await forTarget(OLDEST)) === (await forTarget(["esnext"])), name).toBe(true);
  }
}, 60_000);

test("no built script calls a function that is too new", () => {
  expect(found(".js", NEWER_SCRIPT)).toEqual([]);
});

test("no built style sheet relies on a feature that is too new", () => {
  expect(files(".css").filter(([, text]) => text.includes(".table-card"))).not.toEqual([]);
  expect(found(".css", NEWER_STYLE)).toEqual([]);
});
