import { hasMessage, t } from "../language";
import { Button } from "../ui";

/** Rules that match no preset are "our own". */
export function presetName(preset: string | null): string {
  if (!preset) return t("preset-own");
  return hasMessage(`preset-${preset}`) ? t(`preset-${preset}`) : preset;
}

export function RulesButton(props: { preset: string | null; kind?: "felt"; onClick: () => void }) {
  return (
    <Button kind={props.kind} icon="sliders" onClick={props.onClick}>
      {t("rules-in-use", { preset: presetName(props.preset) })}
    </Button>
  );
}
