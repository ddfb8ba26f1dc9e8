import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { JOKER, powersOf } from "../../base/powers";
import { Choices, Switch } from "../../base/ui";
import type { RulesData } from "../../protocol";
import { followersOf, powersFor, ranksInPlay, withFollowers, withPower } from "./ranks";

interface Props {
  rules: RulesData;
  onChange: (rules: RulesData) => void;
}

const rankLabel = (rank: string) => (rank === JOKER ? t("powers.joker") : rank);

/** Every rank with its powers, and the switches of the rank that is chosen. */
export function Powers({ rules, onChange }: Props) {
  const ranks = ranksInPlay(rules);
  const [chosen, setChosen] = useState("2");
  const rank = ranks.includes(chosen) ? chosen : "2";
  const held = powersOf(rules, rank);
  const choices = ranks.map((value) => ({
    value,
    label: rankLabel(value),
    extra: [
      ...powersOf(rules, value).map((power) => t(`power-${power}`)),
      ...(followersOf(rules, value) ? [t("powers.follows")] : []),
    ].map((word) => <small key={word}>{word}</small>),
  }));
  return (
    <div class="powers stack">
      <Choices
        label={t("powers.choose")}
        look="tiles"
        choices={choices}
        value={rank}
        onChange={setChosen}
      />
      <fieldset class="powers-of">
        <legend>{t("powers.of", { rank })}</legend>
        {powersFor(rank).map((power) => (
          <Switch
            key={power}
            label={t(`power-${power}`)}
            note={t(`power-${power}.note`)}
            value={held.includes(power)}
            onChange={(on) => onChange(withPower(rules, rank, power, on))}
          />
        ))}
        {/* On the pile, such a joker is followed as its rank is. */}
        {!held.includes("any_rank") && <Followers rank={rank} rules={rules} onChange={onChange} />}
      </fieldset>
    </div>
  );
}

function Followers({ rank, rules, onChange }: Props & { rank: string }) {
  const followers = followersOf(rules, rank);
  const set = (ranks: string[] | null) => onChange(withFollowers(rules, rank, ranks));
  const toggle = (other: string, ticked: string[]) =>
    set(ticked.includes(other) ? ticked.filter((each) => each !== other) : [...ticked, other]);
  return (
    <>
      <Switch
        label={t("option-follows")}
        note={t("option-follows.note")}
        value={followers !== null}
        onChange={(on) => set(on ? [rank] : null)}
      />
      {followers && (
        <fieldset class="followers" aria-label={t("option-follows")}>
          {ranksInPlay(rules).map((other) => (
            <label key={other} class="tick">
              <input
                type="checkbox"
                checked={followers.includes(other)}
                onChange={() => toggle(other, followers)}
              />
              <span>{rankLabel(other)}</span>
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}
