import { hasMessage, t } from "../../base/language";
import { Button } from "../../base/ui";
import { keptAs } from "../../saved/keptRules";

/** Rules that match no preset have the name that this device keeps them by, or are "our own". */
export function presetName(preset: string | null, rules?: object): string {
  if (!preset) return (rules && keptAs(rules)?.name) ?? t("preset-own");
  return hasMessage(`preset-${preset}`) ? t(`preset-${preset}`) : preset;
}

interface Props {
  preset: string | null;
  rules?: object;
  kind?: "felt" | "quiet";
  onClick: () => void;
}

export function RulesButton({ preset, rules, kind, onClick }: Props) {
  return (
    <Button kind={kind} icon={kind === "quiet" ? undefined : "sliders"} onClick={onClick}>
      {t("rules-in-use", { preset: presetName(preset, rules) })}
    </Button>
  );
}
