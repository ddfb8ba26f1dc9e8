import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { sameRules } from "../../base/rulesQuery";
import { toast } from "../../base/ui";
import type { RulesCatalogue, RulesData } from "../../protocol";
import {
  freeName,
  keepAlso,
  keptAs,
  type NamedRules,
  unfinishedRules,
} from "../../saved/keptRules";

/** The rules in the editor. Unsaved rules are saved before others replace them. */
export function useDraft(start: NamedRules, presets: RulesCatalogue["presets"]) {
  const presetOf = (rules: RulesData) =>
    Object.entries(presets).find(([, each]) => sameRules(each, rules))?.[0] ?? null;
  const named = ({ name, rules }: NamedRules) => ({
    name: keptAs(rules)?.name ?? freeName(name),
    rules,
  });
  const [draft, setDraft] = useState(() => named(start));
  const preset = presetOf(draft.rules);
  const unkept = !preset && !keptAs(draft.rules);

  useEffect(() => {
    unfinishedRules.value = unkept ? draft : null;
  }, [draft, unkept]);

  const replace = (next: NamedRules) => {
    if (unkept && !sameRules(draft.rules, next.rules)) {
      toast(t("rules-kept", { name: keepAlso(draft) }));
    }
    setDraft(named(next));
  };
  return {
    ...draft,
    preset,
    /** Replaces the draft, after saving it if it is saved nowhere else. */
    replace,
    /** Replaces the draft without saving it. */
    reset: (rules: RulesData) => setDraft(named({ name: "", rules })),
    change: (rules: RulesData) => setDraft({ ...draft, rules }),
    rename: (name: string) => setDraft({ ...draft, name }),
  };
}
