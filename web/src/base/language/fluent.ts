/** Fluent as this game uses it, for the page and for the worker. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { acceptedLanguages, negotiateLanguages } from "@fluent/langneg";

export type Args = Readonly<Record<string, unknown>>;

const WELSH_PLURALS: Record<string, number> = { zero: 0, one: 1, two: 2, few: 3, many: 6 };
const RANK_ARGS = new Set(["rank", "top"]);

/** The language of a file in `locales`. */
export const folderOf = (path: string) => path.replace(/^.*\/([^/]+)\/[^/]+$/, "$1");

/** The first of the `available` languages that an Accept-Language list asks for, or else English. */
export function bestLanguage(accepted: string, available: string[]): string {
  return negotiateLanguages(acceptedLanguages(accepted), available)[0] ?? "en";
}

/** Each Welsh plural category is one number, so the page need not rely on the browser's Intl. */
function numberPlurals(source: string): string {
  return source.replace(
    /^(\s*\*?)\[(zero|one|two|few|many)\]/gm,
    (_, indent, category) => `${indent}[${WELSH_PLURALS[category]}]`,
  );
}

export function bundleOf(code: string, sources: string[]): FluentBundle {
  const bundle = new FluentBundle(code, { useIsolating: false });
  for (const source of sources) {
    bundle.addResource(new FluentResource(code === "cy" ? numberPlurals(source) : source));
  }
  return bundle;
}

function variable(name: string, value: unknown): string | number {
  if (typeof value === "number") return value;
  const text = String(value);
  if (RANK_ARGS.has(name) && /^\d+$/.test(text)) return Number(text);
  // A right-to-left name would otherwise drag the words around it out of order.
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** Formats the message `id` or `id.attribute`. */
export function format(bundle: FluentBundle, id: string, args: Args): string {
  const [name = id, attribute] = id.split(".");
  const message = bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) {
    console.error(`No message ${id}`);
    return id;
  }
  const variables = Object.entries(args).map(([key, value]) => [key, variable(key, value)]);
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, Object.fromEntries(variables), errors);
  for (const error of errors) console.error(`Message ${id}: ${error.message}`);
  return text;
}
