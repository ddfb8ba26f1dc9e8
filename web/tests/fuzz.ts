/** Seeded damage to text and to data, for the tests of whatever reads them. */

/** Returns a whole number from 0 to just under `below`. */
export type Random = (below: number) => number;

export function seeded(seed = 1): Random {
  return (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
}

const pick = <T>(random: Random, items: readonly T[]) => items[random(items.length)] as T;

const PIECES = [
  ...'/:.#?&=-_+%"{}[],\\\n\0 09aZé🎩\ud83c',
  ...["%00", "%FF", "%F0%9F%8E%A9", "9".repeat(400), "__proto__", "constructor"],
];

/** Puts something in, takes something out, or both. */
export function damagedText(text: string, random: Random): string {
  const at = random(text.length);
  const cut = pick(random, [0, 0, 1, 2, 9, text.length]);
  return text.slice(0, at) + pick(random, PIECES).repeat(random(3)) + text.slice(at + cut);
}

const VALUES = [
  ...[undefined, null, true, -1, 0, 0.5, 99, 1e308],
  ...["", "x", "constructor", "2027-02-30", "\0\ud83c", `a${"🎩".repeat(40)}`],
  ...[[], [null], [7], {}, { 2: [] }],
];

/** A copy with one part, at any depth, replaced or missing. */
export function damagedData(data: unknown, random: Random): unknown {
  const parts = data && typeof data === "object" ? Object.entries(data) : [];
  if (parts.length === 0 || random(8) === 0) return pick(random, VALUES);
  const [key, part] = pick(random, parts);
  const copy = Array.isArray(data) ? [...data] : { ...(data as object) };
  return JSON.parse(JSON.stringify(Object.assign(copy, { [key]: damagedData(part, random) })));
}

/** Matches a control character, or half of an emoji, which the service refuses in any text. */
export const UNTYPEABLE = /[\p{Cc}\p{Cs}]/u;
