import { useRef } from "preact/hooks";
import { t } from "../../base/language";
import { sameRules } from "../../base/rulesQuery";
import { Choices } from "../../base/ui";
import type { RulesCatalogue, RulesData } from "../../protocol";
import { keptRules, type NamedRules } from "../../saved/keptRules";
import { presetName } from "./RulesButton";
import { useHeldStill } from "./useHeldStill";

interface Props {
  presets: RulesCatalogue["presets"];
  rules: RulesData;
  /** Whether the summary above the lists has finished changing. */
  settled: boolean;
  onPick: (picked: NamedRules) => void;
}

/** The rules that this device keeps, and the presets, to pick from. */
export function RuleSets({ presets, rules, settled, onPick }: Props) {
  const lists = useRef<HTMLDivElement>(null);
  const hold = useHeldStill(settled);
  const pick = (picked?: NamedRules) => {
    hold(lists.current);
    if (picked) onPick(picked);
  };

  const kept = keptRules.value.map((set) => ({ value: set, label: set.name }));
  const readyMade = Object.entries(presets).map(([preset, rules]) => ({
    value: { name: "", rules },
    label: presetName(preset),
    extra: <span class="note">{t(`preset-${preset}.note`)}</span>,
  }));
  const list = (label: string, choices: typeof kept) => (
    <Choices<NamedRules | undefined>
      label={t(label)}
      look="tiles"
      choices={choices}
      value={choices.find(({ value }) => sameRules(value.rules, rules))?.value}
      onChange={pick}
    />
  );
  return (
    <div ref={lists} class="stack">
      {kept.length > 0 && list("kept-rules", kept)}
      {list("presets", readyMade)}
    </div>
  );
}
