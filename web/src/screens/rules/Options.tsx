import { t } from "../../base/language";
import { Choices, Fold, Select, Switch } from "../../base/ui";
import {
  OPTIONS_BY_SECTION,
  type RulesCatalogue,
  type RulesData,
  type RulesOption,
} from "../../protocol";
import { Powers } from "./Powers";

/** The house rules that families most often differ on, in the order that they are shown. */
const COMMON = ["two", "after_burn", "opening", "pickup", "jokers", "ending"];

interface Props {
  catalogue: RulesCatalogue;
  rules: RulesData;
  onChange: (rules: RulesData) => void;
}

/** Every rule: the common ones, the cards' powers, and the rest under the rules sheet's headings. */
export function Options({ catalogue, ...editing }: Props) {
  const fields = (names: string[]) =>
    names
      .flatMap((name) => catalogue.options.filter((option) => option.name === name))
      .map((option) => <Option key={option.name} option={option} {...editing} />);
  const { powers = [], ...sections } = Object.fromEntries(
    Object.entries(OPTIONS_BY_SECTION)
      .map(([section, names]) => [section, names.filter((name) => !COMMON.includes(name))] as const)
      .filter(([, names]) => names.length > 0),
  );
  return (
    <div>
      <Fold title={t("powers")}>
        <Powers {...editing} />
        {fields(powers)}
      </Fold>
      <Fold title={t("common-options")} open>
        {fields(COMMON)}
      </Fold>
      {Object.entries(sections).map(([section, names]) => (
        <Fold key={section} title={t(`sheet-${section}`)}>
          {fields(names)}
        </Fold>
      ))}
    </div>
  );
}

interface OptionProps extends Omit<Props, "catalogue"> {
  option: RulesOption;
  /** Shows every value, and not a drop-down list. */
  unfolded?: boolean;
}

export function Option({ option, unfolded, rules, onChange }: OptionProps) {
  const { name, values } = option;
  const id = `option-${name}`;
  const value = new Map<string, unknown>(Object.entries(rules)).get(name) ?? values[0];
  const field = {
    label: t(id),
    note: t(`${id}.note`),
    onChange: (chosen: unknown) => onChange({ ...rules, [name]: chosen }),
  };
  if (values.every((each) => typeof each === "boolean")) {
    return <Switch {...field} value={value === true} />;
  }
  const choices = [...values]
    .sort((a, b) => (typeof a === "number" && typeof b === "number" ? a - b : 0))
    .map((value) => ({ value, label: t(`${id}.choice`, { value }) }));
  const Field = unfolded ? Choices : Select;
  return <Field {...field} value={value} choices={choices} />;
}
