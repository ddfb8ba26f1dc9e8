import { signal } from "@preact/signals";
import { withoutPunctuation } from "./links";
import { noteStep, sheetSteps } from "./sheets";

/** What a link brings to the first screen: the query of house rules or of a deal, or a date. */
export interface HomeRoute {
  sharedRules?: string;
  challenge?: string;
  daily?: string;
}

type Route =
  | ({ screen: "home" } & HomeRoute)
  | { screen: "guide" | "learn" | "replay" }
  /** A lesson or a puzzle. Without an id, it is today's puzzle. */
  | { screen: "puzzle"; id: string }
  /** Joining a table on another phone. A `link` has the code that was scanned, from its `#`. */
  | { screen: "pair"; link?: string }
  | { screen: "room"; code: string; tv: boolean; seatLink?: string };

function read(): Route {
  const hash = withoutPunctuation(location.hash.slice(1));
  if (hash === "guide" || hash === "learn" || hash === "replay") return { screen: hash };
  if (/^puzzle(\/|$)/.test(hash)) return { screen: "puzzle", id: hash.slice(7) };
  if (hash === "join") return { screen: "pair" };
  if (/^(join|reply)\//.test(hash)) return { screen: "pair", link: location.hash };
  if (/^rules(\?|$)/.test(hash)) return { screen: "home", sharedRules: hash.slice(6) };
  if (/^deal(\?|$)/.test(hash)) return { screen: "home", challenge: hash.slice(5) };
  if (/^daily(\/|$)/.test(hash)) return { screen: "home", daily: hash.slice(6) };
  const [typed = "", layout, secret] = hash.split("/");
  const code = tidyCode(typed.replace(/%20/g, ""));
  if (!code) return { screen: "home" };
  const seatLink = layout === "seat" ? secret : undefined;
  return { screen: "room", code, tv: layout?.toLowerCase() === "tv", seatLink };
}

/** A room code without the spaces, dashes and small letters that people type. */
export function tidyCode(typed: string): string {
  return typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
}

export const route = signal(read());

function follow() {
  route.value = read();
}
addEventListener("hashchange", follow);

/** Goes to `#hash`, or home. With `replace`, the Back button will not return here. */
export function go(hash = "", { replace = false } = {}): void {
  const address = hash ? `#${hash}` : location.pathname + location.search;
  // A new screen takes the place of a sheet's step, so that Back does not stop there.
  const method = replace || sheetSteps() > 0 ? "replaceState" : "pushState";
  history[method](replace ? history.state : null, "", address);
  noteStep();
  follow();
}
