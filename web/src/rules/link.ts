import type { RulesData } from "../protocol";

/** The hash of a link to these rules. It names only what differs from the default. */
export function rulesHash(rules: RulesData, plain: RulesData): string {
  const query = new URLSearchParams();
  const defaults = new Map(Object.entries(plain));
  for (const [name, value] of Object.entries(rules)) {
    if (JSON.stringify(value) === JSON.stringify(defaults.get(name))) continue;
    query.set(name, name === "powers" ? writePowers(rules.powers) : String(value));
  }
  return `#rules?${query}`;
}

/** The rules in a link's query, unchecked. */
export function readRulesQuery(query: string): object {
  const entries = [...new URLSearchParams(query)].map(([name, text]) => {
    if (name === "powers") return [name, readPowers(text)];
    return [name, /^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text];
  });
  return Object.fromEntries(entries);
}

// Dots and dashes, as in 2-wild-reset.7-lower, go through a chat app unescaped and unbroken.
function writePowers(powers: Record<string, string>): string {
  return Object.entries(powers)
    .map(([rank, words]) => [rank, ...words.split(" ")].join("-"))
    .join(".");
}

function readPowers(text: string): Record<string, string> {
  const ranks = text.split(".").filter(Boolean);
  return Object.fromEntries(
    ranks.map((part) => part.split("-")).map(([rank, ...words]) => [rank, words.join(" ")]),
  );
}
