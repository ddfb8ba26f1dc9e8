import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { sameRules } from "../../base/rulesQuery";
import { Button, Dialog, submit, toast } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import type { CheckedRules } from "../../protocol";
import { myRules } from "../../saved/gameChoices";
import { freeName, keptAs } from "../../saved/keptRules";
import { adopt, keepRulesInUse } from "./adopt";
import { NameField, NameTaken } from "./NameField";

/** Lets a guest keep a room's rules. It is shown only if this device's rules are different. */
export function KeepRules({ checked }: { checked: CheckedRules }) {
  const { rules, preset } = checked;
  const [name, setName] = useState<string | null>(null);
  const { problem, attempt } = useAttempt();
  if (sameRules(rules, myRules.value.rules)) return null;
  const ask = async () => {
    await keepRulesInUse();
    setName(keptAs(rules)?.name ?? freeName(t("keep-rules.name")));
  };
  const agree = () => {
    adopt(checked, name ?? "");
    toast(t("keep-rules.done"));
  };
  return (
    <>
      {problem}
      <Button icon="download" onClick={() => attempt(ask)}>
        {t("keep-rules")}
      </Button>
      {name !== null && (
        <Dialog title={t("keep-rules")} onClose={() => setName(null)}>
          <form class="stack" onSubmit={submit(agree)}>
            <p>{t("keep-rules.note")}</p>
            {!preset && <NameField value={name} onChange={setName} />}
            {!preset && <NameTaken name={name} rules={rules} />}
            <Button type="submit" kind="gold" icon="check">
              {t("keep-rules")}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
