import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { type Args, bestLanguage, bundleOf, folderOf, format } from "./fluent";

export type { Args };

const FILES = import.meta.glob<string>(
  ["../../../../src/idiot/locales/*/*.ftl", "!**/terminal.ftl", "!**/language.ftl"],
  { query: "?raw", import: "default" },
);
const NAME_FILES = import.meta.glob<string>("../../../../src/idiot/locales/*/language.ftl", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** Each language's own name, by its code. A language is a folder in `locales`. */
export const LANGUAGES: Record<string, string> = Object.fromEntries(
  Object.entries(NAME_FILES).map(([path, source]) => [
    folderOf(path),
    String(new FluentResource(source).body.find(({ id }) => id === "language-name")?.value),
  ]),
);

/** Only the screens that need these words fetch them, so that the first screen loads less. */
const unwanted = new Set(["puzzles.ftl"]);
const bundle = signal(new FluentBundle("en"));

/** The language that the page is shown in. */
export const language = signal("en");

async function show(code: string): Promise<void> {
  const files = Object.entries(FILES).filter(
    ([path]) => folderOf(path) === code && !unwanted.has(path.replace(/.*\//, "")),
  );
  bundle.value = bundleOf(code, await Promise.all(files.map(([, fetchFile]) => fetchFile())));
  language.value = code;
  document.documentElement.lang = code;
}

let latest = Promise.resolve();

/** Loads take turns, or a language that was slow to arrive would replace one chosen after it. */
function inTurn(load: () => Promise<void>): Promise<void> {
  latest = latest.then(load, load);
  return latest;
}

/** Shows the page in the `chosen` language, or else in the browser's. */
export function loadLanguage(chosen: string | null): Promise<void> {
  const code = chosen ?? bestLanguage(navigator.languages.join(), Object.keys(LANGUAGES));
  return inTurn(() => show(code));
}

/** Fetches a file of words that the first screen does without. */
export function loadWords(file: string): Promise<void> {
  unwanted.delete(file);
  return inTurn(() => show(language.peek()));
}

export function hasMessage(id: string): boolean {
  return bundle.value.hasMessage(id);
}

/** Formats the message `id` or `id.attribute`. A component that calls it follows the language. */
export function t(id: string, args: Args = {}): string {
  return format(bundle.value, id, args);
}

/** Formats a refusal. For a code that is newer than this page, the service's own text is used. */
export function refusalText(refusal: { code: string; args?: Args; message?: string }): string {
  const id = `refused-${refusal.code}`;
  return hasMessage(id) ? t(id, refusal.args) : (refusal.message ?? refusal.code);
}
