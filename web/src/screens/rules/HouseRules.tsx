import "./rules.css";
import { t } from "../../base/language";
import { readQuery } from "../../base/rulesQuery";
import { Button, Dialog } from "../../base/ui";
import { Problem } from "../../connection/attempt";
import { useAnswer } from "../../connection/useAnswer";
import { DEFAULT_RULES, type RulesCatalogue } from "../../protocol";
import { api } from "../../saved/api";
import { keepAlso, type NamedRules, unfinishedRules } from "../../saved/keptRules";
import { keepRulesInUse } from "./adopt";
import { checkOrNull } from "./checked";
import { Editor, type EditorProps } from "./Editor";

interface Props extends Pick<EditorProps, "players" | "note" | "onChoose" | "onClose"> {
  rules: object;
  /** The query of a link, whose rules are offered in place of `rules`. */
  shared?: string | undefined;
}

async function sharedRules(query: string): Promise<NamedRules | null> {
  const link = readQuery(query);
  const checked = link && (await checkOrNull(link.rules));
  return checked && { name: link.name, rules: checked.rules };
}

async function open({ rules, shared }: Props) {
  const [catalogue, inForce, offered] = await Promise.all([
    api<RulesCatalogue>("rules"),
    checkOrNull(rules),
    shared === undefined ? undefined : sharedRules(shared),
    keepRulesInUse(),
  ]);
  if (unfinishedRules.value) keepAlso(unfinishedRules.value);
  return { catalogue, inForce, offered };
}

export function HouseRules(props: Props) {
  const { answer, failure } = useAnswer(() => open(props), "");
  const { onClose } = props;
  if (failure || answer?.offered === null) {
    const footer = <Button onClick={onClose}>{t("go-home")}</Button>;
    return (
      <Dialog title={t("house-rules")} onClose={onClose} footer={!failure && footer}>
        {failure ? <Problem failure={failure} /> : <p role="alert">{t("rules-link-broken")}</p>}
      </Dialog>
    );
  }
  if (!answer) return null;
  const { catalogue, inForce, offered } = answer;
  const note = offered ? t("rules-shared") : inForce ? props.note : t("rules-unplayable");
  return (
    <Editor
      {...props}
      note={note}
      catalogue={catalogue}
      inForce={inForce?.rules ?? DEFAULT_RULES}
      offered={offered}
    />
  );
}
