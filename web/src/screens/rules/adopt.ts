import type { CheckedRules } from "../../protocol";
import { myRules } from "../../saved/gameChoices";
import { keep, keepAlso } from "../../saved/keptRules";
import { checkOrNull } from "./checked";

/** The first release remembered one set, with no name. Keep it before anything takes its place. */
export async function keepRulesInUse(): Promise<void> {
  const own = myRules.value.preset ? null : await checkOrNull(myRules.value.rules);
  if (own && !own.preset) keepAlso({ name: "", rules: own.rules });
}

/** Makes these the rules that this device's games start with. */
export function adopt({ rules, preset }: Pick<CheckedRules, "rules" | "preset">, name = ""): void {
  if (!preset) keep({ name, rules });
  myRules.value = { rules, preset: preset ?? "" };
}
