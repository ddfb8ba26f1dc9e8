import { useState } from "preact/hooks";
import { t } from "../language";
import { JOKER, powersOf } from "../powers";
import type { RulesCatalogue, RulesData } from "../protocol";
import { Choices, Switch } from "../ui";
import { ranksInPlay } from "./ranks";

/** Turning one of a group on turns the others off, which spares the player a refusal. */
const RIVALS = [
  ["reset", "burn", "see_through", "lower", "give"],
  ["skip", "again"],
];

interface Props {
  catalogue: RulesCatalogue;
  rules: RulesData;
  onChange: (rules: RulesData) => void;
}

/** Every rank with its powers, and the switches of the rank that is chosen. */
export function Powers({ catalogue, rules, onChange }: Props) {
  const ranks = ranksInPlay(rules);
  const [chosen, setChosen] = useState("2");
  const rank = ranks.includes(chosen) ? chosen : "2";
  const held = powersOf(rules, rank);
  const offered = catalogue.powers.filter(
    (power) => rank !== JOKER || (power !== "wild" && power !== "lower"),
  );
  const set = (power: string, on: boolean) => {
    const rivals = (on && RIVALS.find((group) => group.includes(power))) || [power];
    const words = [...held.filter((other) => !rivals.includes(other)), ...(on ? [power] : [])];
    onChange({ ...rules, powers: { ...rules.powers, [rank]: words.join(" ") } });
  };
  const choices = ranks.map((value) => ({
    value,
    label: value === JOKER ? t("powers.joker") : value,
    extra: powersOf(rules, value).map((power) => <small key={power}>{t(`power-${power}`)}</small>),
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
        {offered.map((power) => (
          <Switch
            key={power}
            label={t(`power-${power}`)}
            note={t(`power-${power}.note`)}
            value={held.includes(power)}
            onChange={(on) => set(power, on)}
          />
        ))}
      </fieldset>
    </div>
  );
}
