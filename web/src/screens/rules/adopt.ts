import type { CheckedRules } from "../../protocol";
import { myRules } from "../../saved/gameChoices";
import { keep, keepAlso } from "../../saved/keptRules";
import { checkOrNull } from "./checked";

/** The first release stored one set of rules with no name. This keeps it before it is replaced. */
export async function keepRulesInUse(): Promise<void> {
  const own = myRules.value.preset ? null : await checkOrNull(myRules.value.rules);
  if (own && !own.preset) keepAlso({ name: "", rules: own.rules });
}

/** Makes these the rules that this device's games start with. */
export function adopt({ rules, preset }: Pick<CheckedRules, "rules" | "preset">, name = ""): void {
  if (!preset) keep({ name, rules });
  myRules.value = { rules, preset: preset ?? "" };
}
