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
  // What "Find your version" suggests is not the player's own until they use, name or edit it.
  const [suggestion, setSuggestion] = useState<NamedRules>();
  const preset = presetOf(draft.rules);
  const unkept = !preset && !keptAs(draft.rules) && draft !== suggestion;

  useEffect(() => {
    unfinishedRules.value = unkept ? draft : null;
  }, [draft, unkept]);

  const replace = (next: NamedRules) => {
    if (unkept && !sameRules(draft.rules, next.rules)) {
      toast(t("rules-kept", { name: keepAlso(draft) }));
    }
    const replacement = named(next);
    setDraft(replacement);
    return replacement;
  };
  const suggest = (rules: RulesData) => setSuggestion(replace({ name: "", rules }));
  const change = (rules: RulesData) => setDraft({ ...draft, rules });
  return {
    ...draft,
    preset,
    /** Replaces the draft, after saving it if it is saved nowhere else. */
    replace,
    /** Replaces the draft without saving it. */
    reset: (rules: RulesData) => setDraft(named({ name: "", rules })),
    /** Replaces the draft with rules that are saved only if they are used, named or edited. */
    suggest,
    /** Changes the draft, which remains a suggestion if it is one. */
    correct: draft === suggestion ? suggest : change,
    change,
    rename: (name: string) => setDraft({ ...draft, name }),
  };
}
