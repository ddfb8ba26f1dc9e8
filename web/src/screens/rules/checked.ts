import { language } from "../../base/language";
import { Failure } from "../../connection/Failure";
import { useAnswer } from "../../connection/useAnswer";
import type { CheckedRules } from "../../protocol";
import { api } from "../../saved/api";

export function check(rules: object, players?: number): Promise<CheckedRules> {
  return api("rules/check", { rules, players, language: language.peek() });
}

/** Resolves to null for rules that are refused, and throws if the service cannot be reached. */
export async function checkOrNull(rules: object): Promise<CheckedRules | null> {
  try {
    return await check(rules);
  } catch (failure) {
    if (failure instanceof Failure && failure.refusal) return null;
    throw failure;
  }
}

/**
 * Asks the service for the rules in full and in words. Bad rules give a failure with the reason.
 */
export function useChecked(rules: object, players?: number) {
  return useAnswer(() => check(rules, players), JSON.stringify([rules, players, language.value]));
}
