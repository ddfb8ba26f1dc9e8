import { t } from "../language";
import type { RulesData, RulesOption } from "../protocol";
import { Select, Switch } from "../ui";

/** The house rules that families most often differ on, in the order that they are shown. */
export const COMMON = ["two", "after_burn", "opening", "pickup", "jokers", "jump_in", "packs"];

interface Props {
  options: RulesOption[];
  rules: RulesData;
  onChange: (rules: RulesData) => void;
}

export function Options({ options, rules, onChange }: Props) {
  const values = new Map<string, unknown>(Object.entries(rules));
  return options.map(({ name, values: allowed }) => {
    const id = `option-${name}`;
    const value = values.get(name) ?? allowed[0];
    const field = {
      label: t(id),
      note: t(`${id}.note`),
      onChange: (chosen: unknown) => onChange({ ...rules, [name]: chosen }),
    };
    if (allowed.every((each) => typeof each === "boolean")) {
      return <Switch key={name} {...field} value={value === true} />;
    }
    const choices = [...allowed]
      .sort((a, b) => (typeof a === "number" && typeof b === "number" ? a - b : 0))
      .map((value) => ({ value, label: t(`${id}.choice`, { value }) }));
    return <Select key={name} {...field} value={value} choices={choices} />;
  });
}
