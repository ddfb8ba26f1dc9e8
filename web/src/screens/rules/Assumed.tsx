import { useMemo } from "preact/hooks";
import { t } from "../../base/language";
import { powersOf } from "../../base/powers";
import { Choices, Switch } from "../../base/ui";
import { type Power, RANKS, type RulesCatalogue, type RulesData } from "../../protocol";
import { type Found, VERSIONS } from "./finding";
import { Option } from "./Options";
import { QUESTIONS } from "./questions";
import { followersOf, ranksInPlay, withFollowers } from "./ranks";
import { useHeldStill } from "./useHeldStill";
import { isRank, valueIn, withValue } from "./values";

interface Editing {
  rules: RulesData;
  onChange: (rules: RulesData) => void;
}

interface Props extends Editing {
  catalogue: RulesCatalogue;
  found: Found;
  /** Whether the summary above the list has finished changing. */
  settled: boolean;
}

/** These options do nothing unless some rank has one of these powers. */
const NEEDS: Record<string, Power[]> = {
  burn_on_lower: ["lower", "below"],
  runs_see_through: ["see_through", "mirror"],
  lone_see_through: ["see_through", "mirror"],
  give_to: ["give"],
};

function applies(rules: RulesData, rule: string): boolean {
  const ranks = ranksInPlay(rules);
  if (isRank(rule)) return ranks.includes(rule);
  const held = ranks.flatMap((rank) => powersOf(rules, rank));
  return NEEDS[rule]?.some((power) => held.includes(power)) ?? true;
}

/** What a rank does in any known version, or in an answer. */
function knownPowers(rank: string): string[] {
  const answers = QUESTIONS.find(({ rule }) => rule === rank)?.answers ?? {};
  const values = [...Object.values(answers), ...VERSIONS.map(({ rules }) => valueIn(rules, rank))];
  return [...new Set(values.map(String))];
}

/** The rules that no answer gave. Those on which most versions disagree with the result are first. */
function assumedRules({ rules, answered }: Found, catalogue: RulesCatalogue): string[] {
  const doubt = (rule: string) =>
    VERSIONS.filter((other) => valueIn(other.rules, rule) !== valueIn(rules, rule)).length;
  const ranks = RANKS.filter((rank) => knownPowers(rank).length > 1);
  return [...ranks, ...catalogue.options.map(({ name }) => name)]
    .filter((rule) => !answered.includes(rule))
    .sort((a, b) => doubt(b) - doubt(a));
}

/** Each rule that "Find your version" assumed, with its other values one tap away. */
export function Assumed({ catalogue, found, settled, ...editing }: Props) {
  const hold = useHeldStill(settled);
  const assumed = useMemo(() => assumedRules(found, catalogue), [found]);
  const field = (rule: string) => {
    const option = catalogue.options.find(({ name }) => name === rule);
    if (option) return <Option key={rule} option={option} unfolded {...editing} />;
    return <RankPowers key={rule} rank={rule} {...editing} />;
  };
  return (
    <section class="rules-assumed" onChangeCapture={({ target }) => hold(target as Element)}>
      <header>
        <h3>{t("assumed")}</h3>
        <p class="note">{t("assumed.note")}</p>
      </header>
      {Object.keys(found.rules.follows).map((rank) => (
        <Followers key={rank} rank={rank} assumed={found.rules} {...editing} />
      ))}
      {assumed.filter((rule) => applies(editing.rules, rule)).map(field)}
    </section>
  );
}

function RankPowers({ rank, rules, onChange }: Editing & { rank: string }) {
  const value = String(valueIn(rules, rank));
  const label = (words: string) =>
    words
      .split(" ")
      .map((power) => t(power ? `power-${power}` : "assumed.nothing"))
      .join(" + ");
  const values = [...new Set([...knownPowers(rank), value])];
  return (
    <Choices
      label={t("powers.of", { rank })}
      choices={values.map((value) => ({ value, label: label(value) }))}
      value={value}
      onChange={(words) => onChange(withValue(rules, rank, words))}
    />
  );
}

function Followers(props: Editing & { rank: string; assumed: RulesData }) {
  const { rank, assumed, rules, onChange } = props;
  const ranks = followersOf(rules, rank) ?? followersOf(assumed, rank) ?? [];
  const list = { count: ranks.length, top: ranks[0] ?? "", ranks: ranks.join(", ") };
  return (
    <Switch
      label={t("option-follows.rule", { rank, ...list })}
      value={followersOf(rules, rank) !== null}
      onChange={(on) => onChange(withFollowers(rules, rank, on ? ranks : null))}
    />
  );
}
