import { api } from "../connection/api";
import { useAnswer } from "../connection/useAnswer";
import { language } from "../language";
import type { CheckedRules } from "../protocol";

export function check(rules: object, players?: number): Promise<CheckedRules> {
  return api("rules/check", { rules, players, language: language.peek() });
}

/** The server's reading of some rules: in full, in words, or refused with the reason. */
export function useChecked(rules: object, players?: number) {
  return useAnswer(() => check(rules, players), JSON.stringify([rules, players, language.value]));
}
