import { expect, test } from "vitest";
import { cutWhereTooDeep } from "./nesting";

const nest = (depth: number) => "[".repeat(depth) + "]".repeat(depth);

test("what is long, or has brackets in its strings, is left whole", () => {
  for (const json of [nest(200), `[${"[{}],".repeat(999)}0]`, `["\\"${"[".repeat(999)}"]`]) {
    expect(cutWhereTooDeep(json)).toBe(json);
  }
});

test("a deep nest is cut, as text and in UTF-16", () => {
  const json = `["\\\\",${nest(5000)}]`;
  expect(cutWhereTooDeep(json).length).toBe(204);
  const wide = new Uint8Array(Uint16Array.from(json, (one) => one.charCodeAt(0)).buffer);
  expect(cutWhereTooDeep(wide).length).toBe(408);
});
