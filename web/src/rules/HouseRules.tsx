import "./rules.css";
import { useRef, useState } from "preact/hooks";
import { api } from "../connection/api";
import { useAnswer } from "../connection/useAnswer";
import { myRules } from "../gameChoices";
import { hasMessage, t } from "../language";
import type { CheckedRules, RulesCatalogue, RulesData } from "../protocol";
import { Button, Choices, Dialog, Fold, toast } from "../ui";
import { Problem, useAttempt } from "../ui/attempt";
import { copyLink, download } from "../ui/share";
import { check, useChecked } from "./checked";
import { readRulesQuery, rulesHash } from "./link";
import { COMMON, Options } from "./Options";
import { Powers } from "./Powers";
import { presetName } from "./RulesButton";

/** One byte over the server's limit: enough for it to refuse, without uploading a whole film. */
const FILE_BYTES = 64 * 1024 + 1;

interface Props {
  rules: object;
  /** The query of a link, whose rules are offered in place of `rules`. */
  shared?: string | undefined;
  players?: number;
  note?: string | undefined;
  /** Puts the rules into force in a room. They are remembered on this device in any case. */
  onChoose?: (rules: RulesData) => Promise<unknown>;
  onClose: () => void;
}

export function HouseRules(props: Props) {
  const { shared } = props;
  const catalogue = useAnswer(() => api<RulesCatalogue>("rules"), "");
  const start = useAnswer(
    () => check(shared === undefined ? props.rules : readRulesQuery(shared)),
    "",
  );
  if (catalogue.failure) {
    return (
      <Dialog title={t("house-rules")} onClose={props.onClose}>
        <Problem failure={catalogue.failure} />
      </Dialog>
    );
  }
  const plain = catalogue.answer?.presets.idiot;
  if (!catalogue.answer || !plain || !start.fresh) return null;
  return (
    <Editor
      {...props}
      note={shared !== undefined && start.answer ? t("rules-shared") : props.note}
      catalogue={catalogue.answer}
      plain={plain}
      start={start.answer?.rules ?? plain}
      unreadable={start.failure}
    />
  );
}

type Editing = Props & {
  catalogue: RulesCatalogue;
  plain: RulesData;
  start: RulesData;
  /** Why the rules that were asked for could not be opened. */
  unreadable: unknown;
};

function Editor({
  catalogue,
  plain,
  start,
  unreadable,
  players,
  note,
  onChoose,
  onClose,
}: Editing) {
  const [rules, setRules] = useState(start);
  const checked = useChecked(rules, players);
  const { busy, problem, attempt, dismiss } = useAttempt();
  const picker = useRef<HTMLInputElement>(null);
  const onChange = (next: RulesData) => {
    dismiss();
    setRules(next);
  };

  const presets = Object.keys(catalogue.presets).map((value) => ({
    value,
    label: presetName(value),
    extra: hasMessage(`preset-${value}`) && <span class="note">{t(`preset-${value}.note`)}</span>,
  }));
  const untouched = Object.keys(catalogue.presets).find(
    (name) => catalogue.presets[name] === rules,
  );
  const options = catalogue.options.filter(({ name }) => hasMessage(`option-${name}`));
  const common = COMMON.flatMap((name) => options.filter((option) => option.name === name));
  const others = options.filter((option) => !common.includes(option));

  const choose = async () => {
    const chosen = await check(rules, players);
    await onChoose?.(chosen.rules);
    myRules.value = { rules: chosen.rules, preset: chosen.preset ?? "" };
    onClose();
  };
  const load = async (file: File) => {
    setRules((await api<CheckedRules>("rules/file", file.slice(0, FILE_BYTES))).rules);
    toast(t("rules-loaded", { name: file.name }));
  };
  const save = async () => download("house-rules.toml", (await check(rules)).toml);
  const share = () => copyLink(new URL(rulesHash(rules, plain), location.href).href);
  const failure = checked.failure ?? (rules === start ? unreadable : undefined);

  const footer = (
    <>
      {problem ?? (failure ? <Problem failure={failure} /> : null)}
      <Button kind="gold" icon="check" aria-disabled={busy} onClick={() => attempt(choose)}>
        {t("use-rules")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("house-rules")} onClose={onClose} wide class="house-rules" footer={footer}>
      {note && <p>{note}</p>}
      <Choices
        label={t("presets")}
        look="tiles"
        choices={presets}
        value={untouched ?? (checked.failure ? null : checked.answer?.preset)}
        onChange={(name) => onChange(catalogue.presets[name ?? ""] ?? plain)}
      />
      <div>
        <Fold title={t("common-options")} open>
          <Options options={common} rules={rules} onChange={onChange} />
        </Fold>
        <Fold title={t("powers")}>
          <Powers rules={rules} onChange={onChange} />
        </Fold>
        <Fold title={t("other-options")}>
          <Options options={others} rules={rules} onChange={onChange} />
        </Fold>
      </div>
      <div class="row">
        <Button icon="link" onClick={share}>
          {t("copy-link")}
        </Button>
        <Button icon="download" onClick={() => attempt(save)}>
          {t("save-rules")}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t("load-rules")}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (!file) return;
            attempt(() => load(file)).then(() => {
              // Or choosing the same file again, once mended, would do nothing.
              input.value = "";
            });
          }}
        />
      </div>
    </Dialog>
  );
}
