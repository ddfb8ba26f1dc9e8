import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/language";
import { sameRules } from "../../base/rulesQuery";
import { Button, Dialog, toast } from "../../base/ui";
import { Confirm } from "../../base/ui/Confirm";
import { Problem, useAttempt } from "../../connection/attempt";
import { DEFAULT_RULES, type RulesCatalogue, type RulesData } from "../../protocol";
import { myRules } from "../../saved/gameChoices";
import { discard, keptAs, type NamedRules, unfinishedRules } from "../../saved/keptRules";
import { Assumed } from "./Assumed";
import { adopt } from "./adopt";
import { check, useChecked } from "./checked";
import { Differences } from "./Differences";
import { FindVersion } from "./FindVersion";
import { type Found, found, nextQuestion, type Reply } from "./finding";
import { NameField, NameTaken } from "./NameField";
import { Options } from "./Options";
import { RuleSets } from "./RuleSets";
import { presetName } from "./RulesButton";
import { LoadFile, Sharing } from "./Sharing";
import { useDraft } from "./useDraft";

export interface EditorProps {
  catalogue: RulesCatalogue;
  inForce: RulesData;
  /** Rules from a link, which the editor opens with instead of the rules in force. */
  offered?: NamedRules | undefined;
  players?: number;
  note?: string | undefined;
  /** Puts the rules into force in a room. They are remembered on this device in any case. */
  onChoose?: (rules: RulesData, name: string) => Promise<unknown>;
  onClose: () => void;
}

type Screen = "summary" | "options" | "questions";

/** The house rules: a summary with the sets to pick from, every option, and "Find your version". */
export function Editor(props: EditorProps) {
  const { catalogue, offered, players, onChoose } = props;
  const [inForce, setInForce] = useState(props.inForce);
  const draft = useDraft(offered ?? { name: "", rules: inForce }, catalogue.presets);
  const { name, rules, preset } = draft;
  const checked = useChecked(rules, players);
  const { busy, problem, attempt, dismiss } = useAttempt();
  const [screen, setScreen] = useState<Screen>("summary");
  const [replies, setReplies] = useState<Reply[]>([]);
  const [result, setResult] = useState<Found>();
  const [asking, setAsking] = useState<"closing" | "deleting" | null>(null);
  const [note, setNote] = useState(props.note);
  const top = useRef<HTMLDivElement>(null);
  const [arrivals, setArrivals] = useState(0);
  useLayoutEffect(() => {
    top.current?.parentElement?.scrollTo(0, 0);
    if (arrivals > 0 && screen !== "questions") top.current?.focus();
  }, [arrivals]);
  const show = (next: Screen) => {
    dismiss();
    setScreen(next);
    setArrivals(arrivals + 1);
  };
  const pick = (next: NamedRules) => {
    dismiss();
    draft.replace(next);
    setResult(undefined);
    setNote(offered ? undefined : props.note);
  };
  const load = (loaded: NamedRules, file: string) => {
    pick(loaded);
    setNote(t("rules-loaded", { name: file }));
    show("summary");
  };

  const kept = keptAs(rules);
  const changed = !sameRules(rules, inForce) || (kept && kept.name !== name.trim());
  const close = () => {
    unfinishedRules.value = null;
    props.onClose();
  };
  const use = () =>
    attempt(async () => {
      setAsking(null);
      const chosen = await check(rules, players);
      await onChoose?.(chosen.rules, name);
      adopt(chosen, name);
      close();
    });
  const deleteKept = () => {
    const inUse = sameRules(rules, myRules.value.rules);
    if (inUse) myRules.value = { rules: {}, preset: "idiot" };
    if (inUse && !onChoose) setInForce(DEFAULT_RULES);
    discard(kept?.name ?? "");
    draft.reset(sameRules(rules, inForce) ? DEFAULT_RULES : inForce);
    setResult(undefined);
    toast(t("delete-rules.done"));
  };
  const findVersion = () => {
    setReplies([]);
    show("questions");
  };
  const question = screen === "questions" && nextQuestion(replies);
  const answer = (answer: string | null) => {
    if (!question) return;
    const all = [...replies, { question, answer }];
    setReplies(all);
    if (nextQuestion(all)) return;
    const version = found(all);
    draft.suggest(version.rules);
    setResult(version);
    setNote(t("find-version.found"));
    show("summary");
  };

  const nameTaken = !preset && <NameTaken name={name} rules={rules} />;
  if (asking === "closing") {
    return (
      <Dialog key="closing" title={t("rules-closing")} onClose={() => setAsking(null)}>
        <p>{t("rules-closing.note")}</p>
        {nameTaken}
        <div class="stack">
          <Button kind="gold" icon="check" onClick={use} data-autofocus>
            {t("use-rules")}
          </Button>
          <Button onClick={close}>{t("rules-closing.drop")}</Button>
        </div>
      </Dialog>
    );
  }

  const failure = problem ?? (checked.failure ? <Problem failure={checked.failure} /> : null);
  const footers = {
    summary: (
      <>
        {failure ?? nameTaken}
        <Button key="use" kind="gold" icon="check" aria-disabled={busy} onClick={use}>
          {t("use-rules")}
        </Button>
      </>
    ),
    options: (
      <>
        {failure}
        <Button key="done" kind="gold" onClick={() => show("summary")}>
          {t("change-rules.done")}
        </Button>
      </>
    ),
    questions: (
      <>
        <Button
          icon="back"
          onClick={() => (replies.length > 0 ? setReplies(replies.slice(0, -1)) : show("summary"))}
        >
          {t("find-version.back")}
        </Button>
        <Button onClick={() => answer(null)}>{t("find-version.unsure")}</Button>
      </>
    ),
  };
  const titles = { summary: "house-rules", options: "change-rules", questions: "find-version" };
  return (
    <Dialog
      key="editor"
      title={t(titles[screen])}
      onClose={() => (changed ? setAsking("closing") : close())}
      wide
      class="house-rules"
      footer={footers[screen]}
    >
      <div ref={top} class="stack rules-screen" tabIndex={-1}>
        {question && (
          <FindVersion question={question} number={replies.length + 1} onAnswer={answer} />
        )}
        {screen === "options" && (
          <Options catalogue={catalogue} rules={rules} onChange={draft.change} />
        )}
        {screen === "summary" && (
          <>
            {note && <p role="status">{note}</p>}
            <section class="rules-summary stack">
              <h3 dir="auto">{preset ? presetName(preset) : name.trim() || t("preset-own")}</h3>
              <div aria-busy={!checked.fresh}>
                {checked.answer && !checked.failure && <Differences {...checked.answer} />}
              </div>
              {!preset && <NameField value={name} onChange={draft.rename} />}
              <div class="row">
                <Button icon="sliders" onClick={() => show("options")}>
                  {t("change-rules")}
                </Button>
                {kept && (
                  <Button kind="danger" onClick={() => setAsking("deleting")}>
                    {t("delete-rules")}
                  </Button>
                )}
              </div>
              {!preset && <Sharing name={name.trim()} rules={rules} attempt={attempt} />}
            </section>
            <div class="row">
              <Button icon="help" onClick={findVersion}>
                {t("find-version")}
              </Button>
              <LoadFile attempt={attempt} onLoad={load} />
            </div>
            {result && (
              <Assumed
                catalogue={catalogue}
                found={result}
                rules={rules}
                settled={checked.fresh}
                onChange={draft.correct}
              />
            )}
            <RuleSets
              presets={catalogue.presets}
              rules={rules}
              settled={checked.fresh}
              onPick={pick}
            />
            {preset && <Sharing name="" rules={rules} attempt={attempt} />}
          </>
        )}
      </div>
      {asking === "deleting" && (
        <Confirm
          id="delete-rules"
          name={kept?.name}
          act={deleteKept}
          onClose={() => setAsking(null)}
        />
      )}
    </Dialog>
  );
}
