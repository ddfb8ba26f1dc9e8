import { t } from "../../base/language";
import { sameRules } from "../../base/rulesQuery";
import { TextField } from "../../base/ui";
import { keptCalled, MAX_RULES_NAME, type NamedRules } from "../../saved/keptRules";

export function NameField(props: { value: string; onChange: (name: string) => void }) {
  return <TextField label={t("rules-name")} maxLength={MAX_RULES_NAME} {...props} />;
}

/** Warns that other rules have this name. It goes beside the button that would replace them. */
export function NameTaken({ name, rules }: NamedRules) {
  const holder = keptCalled(name);
  if (!holder || sameRules(holder.rules, rules)) return null;
  return (
    <p class="note rules-replace" role="alert">
      {t("rules-name.taken", { name: holder.name })}
    </p>
  );
}
