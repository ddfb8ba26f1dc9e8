/** The service's sentences: refusals, and the rules sheet. */

import type { FluentBundle } from "@fluent/bundle";
import { bestLanguage, bundleOf, folderOf, format } from "../../base/language/fluent";

const FILES = Object.entries(
  import.meta.glob<string>("../../../../src/idiot/locales/*/{coach,game,lesson,room,rules}.ftl", {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);
const LANGUAGES = [...new Set(FILES.map(([path]) => folderOf(path)))];
const bundles = new Map<string, FluentBundle>();

const sourcesOf = (code: string) =>
  FILES.filter(([path]) => folderOf(path) === code).map(([, source]) => source);

/** `language` is a tag or an Accept-Language header, and `args` is JSON. */
export function say(language: string, id: string, args: string): string {
  const code = bestLanguage(language, LANGUAGES);
  const bundle = bundles.get(code) ?? bundleOf(code, sourcesOf(code));
  bundles.set(code, bundle);
  return format(bundle, id, JSON.parse(args));
}
