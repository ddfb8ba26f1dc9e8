/** Rules as the query of a link. Equal rules have the same query, so it also compares them. */

import { DEFAULT_RULES, JOKER_POWERS, RANKS } from "../protocol";
import { withoutPunctuation } from "./links";
import { JOKER } from "./powers";

type ByRank = Record<string, string>;
const isByRank = (name: string) =>
  typeof new Map(Object.entries(DEFAULT_RULES)).get(name) === "object";

/** Lists only the options that differ from the default. */
function changes(rules: object): [string, string][] {
  const given = new Map<string, unknown>(Object.entries(rules));
  return Object.entries(DEFAULT_RULES).flatMap(([name, usual]): [string, string][] => {
    const text = write(name, given.get(name) ?? usual);
    return text === write(name, usual) ? [] : [[name, text]];
  });
}

export function sameRules(first: object, second: object): boolean {
  return String(changes(first)) === String(changes(second));
}

// Dots and dashes, as in 2-wild-reset.7-lower, go through a chat app unescaped and unbroken.
function write(name: string, value: unknown): string {
  if (!isByRank(name)) return String(value);
  return RANKS.flatMap((rank) => {
    const words = (value as ByRank)[rank];
    const unlisted = rank === JOKER ? JOKER_POWERS.join(" ") : "";
    if (words === undefined || (name === "powers" && words === unlisted)) return [];
    return [rank, ...String(words).split(" ").filter(Boolean)].join("-");
  }).join(".");
}

function read(name: string, text: string): unknown {
  if (!isByRank(name)) return /^(true|false|0|[1-9]\d{0,15})$/.test(text) ? JSON.parse(text) : text;
  const rows = text.split(".").filter(Boolean);
  return Object.fromEntries(
    rows.map((row) => row.split("-")).map(([rank, ...words]) => [rank, words.join(" ")]),
  );
}

const sizeOf = (entries: string[][]) => String(entries.flat().join("").length);

/** The query begins with its own size, because a link that is cut short may still read as rules. */
export function writeQuery(rules: object, name: string): string {
  const entries = [...(name ? [["name", name]] : []), ...changes(rules)];
  const query = String(new URLSearchParams([["size", sizeOf(entries)], ...entries]));
  // Punctuation at the end of a link is ignored, so a name's must not be last.
  return withoutPunctuation(query) === query ? query : `${query}&`;
}

/** The rules in a query, unchecked; or null if it is not whole. The first release wrote no size. */
export function readQuery(query: string): { rules: object; name: string } | null {
  const parts = new URLSearchParams(query);
  const size = parts.get("size");
  if (size === null && ![...parts.keys()].some((key) => key in DEFAULT_RULES)) return null;
  parts.delete("size");
  if (size !== null && size !== sizeOf([...parts])) return null;
  const name = parts.get("name") ?? "";
  parts.delete("name");
  return {
    name,
    rules: Object.fromEntries([...parts].map(([key, text]) => [key, read(key, text)])),
  };
}
