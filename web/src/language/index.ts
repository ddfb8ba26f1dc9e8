import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { oneOf, remembered } from "../remembered";

export type Args = Readonly<Record<string, unknown>>;

const FILES = import.meta.glob<string>(
  ["../../../src/idiot/locales/*/*.ftl", "!**/terminal.ftl", "!**/language.ftl"],
  { query: "?raw", import: "default" },
);
const NAME_FILES = import.meta.glob<string>("../../../src/idiot/locales/*/language.ftl", {
  eager: true,
  query: "?raw",
  import: "default",
});
const folderOf = (path: string) => path.replace(/^.*\/([^/]+)\/[^/]+$/, "$1");

/** Each language's own name, by its code. A language is a folder in `locales`. */
export const LANGUAGES: Record<string, string> = Object.fromEntries(
  Object.entries(NAME_FILES).map(([path, source]) => [
    folderOf(path),
    String(new FluentResource(source).body.find(({ id }) => id === "language-name")?.value),
  ]),
);

const WELSH_PLURALS: Record<string, number> = { zero: 0, one: 1, two: 2, few: 3, many: 6 };
const RANK_ARGS = new Set(["rank", "top"]);

const isLanguage = oneOf(Object.keys(LANGUAGES));
const chosen = remembered<string | null>("language", null, isLanguage);
const bundle = signal(new FluentBundle("en"));

/** The language on show. Change it with `setLanguage`. */
export const language = signal("en");

/** Each Welsh category is one number, so the page need not rely on a browser's Intl having Welsh. */
function numberPlurals(source: string): string {
  return source.replace(
    /^(\s*\*?)\[(zero|one|two|few|many)\]/gm,
    (_, indent, category) => `${indent}[${WELSH_PLURALS[category]}]`,
  );
}

async function load(code: string): Promise<void> {
  const next = new FluentBundle(code, { useIsolating: false });
  const files = Object.entries(FILES).filter(([path]) => folderOf(path) === code);
  for (const source of await Promise.all(files.map(([, fetchFile]) => fetchFile()))) {
    next.addResource(new FluentResource(code === "cy" ? numberPlurals(source) : source));
  }
  bundle.value = next;
  language.value = code;
  document.documentElement.lang = code;
}

/** Loads the language chosen last time, or else the browser's. */
export function loadLanguage(): Promise<void> {
  const preferred = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return load(chosen.value ?? preferred.find(isLanguage) ?? "en");
}

export async function setLanguage(code: string): Promise<void> {
  await load(code);
  chosen.value = code;
}

function variable(name: string, value: unknown): string | number {
  if (typeof value === "number") return value;
  const text = String(value);
  if (RANK_ARGS.has(name) && /^\d+$/.test(text)) return Number(text);
  // A right-to-left name would otherwise drag the words around it out of order.
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function hasMessage(id: string): boolean {
  return bundle.value.hasMessage(id);
}

/** Words a message, `id` or `id.attribute`. A component that calls it follows the language. */
export function t(id: string, args: Args = {}): string {
  const [name = id, attribute] = id.split(".");
  const message = bundle.value.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) {
    console.error(`No message ${id}`);
    return id;
  }
  const variables = Object.entries(args).map(([key, value]) => [key, variable(key, value)]);
  const errors: Error[] = [];
  const text = bundle.value.formatPattern(pattern, Object.fromEntries(variables), errors);
  for (const error of errors) console.error(`Message ${id}: ${error.message}`);
  return text;
}

/** Words a refusal. A code that is newer than this page falls back on the server's own words. */
export function refusalText(refusal: { code: string; args?: Args; message?: string }): string {
  const id = [refusal.code, refusal.code.replace(/_/g, "-")]
    .map((code) => `refused-${code}`)
    .find(hasMessage);
  return id ? t(id, refusal.args) : (refusal.message ?? refusal.code);
}
