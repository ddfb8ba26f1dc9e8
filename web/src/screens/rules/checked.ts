import { language } from "../../base/language";
import { Failure } from "../../connection/Failure";
import { useAnswer } from "../../connection/useAnswer";
import type { CheckedRules } from "../../protocol";
import { api } from "../../saved/api";

export function check(rules: object, players?: number): Promise<CheckedRules> {
  return api("rules/check", { rules, players, language: language.peek() });
}

/** Null for rules that are refused. Getting no answer is still a failure. */
export async function checkOrNull(rules: object): Promise<CheckedRules | null> {
  try {
    return await check(rules);
  } catch (failure) {
    if (failure instanceof Failure && failure.refusal) return null;
    throw failure;
  }
}

/** The server's reading of some rules: in full, in words, or refused with the reason. */
export function useChecked(rules: object, players?: number) {
  return useAnswer(() => check(rules, players), JSON.stringify([rules, players, language.value]));
}
