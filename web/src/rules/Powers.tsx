import { useState } from "preact/hooks";
import { t } from "../language";
import { JOKER, powersOf } from "../powers";
import { NOT_FOR_JOKER, POWER_GROUPS, POWERS, type Power, type RulesData } from "../protocol";
import { Choices, Switch } from "../ui";
import { ranksInPlay } from "./ranks";

interface Props {
  rules: RulesData;
  onChange: (rules: RulesData) => void;
}

/** Every rank with its powers, and the switches of the rank that is chosen. */
export function Powers({ rules, onChange }: Props) {
  const ranks = ranksInPlay(rules);
  const [chosen, setChosen] = useState("2");
  const rank = ranks.includes(chosen) ? chosen : "2";
  const held = powersOf(rules, rank);
  const offered = POWERS.filter(
    (power) => rank !== JOKER || (power !== "wild" && !NOT_FOR_JOKER.includes(power)),
  );
  const set = (power: Power, on: boolean) => {
    const rivals: string[] = (on && POWER_GROUPS.find((group) => group.includes(power))) || [power];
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
