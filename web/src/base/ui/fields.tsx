import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language";
import { IconButton } from "./Button";

interface Field<T> {
  label: string;
  /** One plain sentence under the label. */
  note?: string | undefined;
  value: T;
  onChange: (value: T) => void;
}

/** The props that tie a field to a signal. */
export function bound<T>(signal: { value: T }) {
  const onChange = (value: T) => {
    signal.value = value;
  };
  return { value: signal.value, onChange };
}

/** A form's `onSubmit`, which runs `act` instead of loading another page. */
export const submit = (act: () => unknown) => (event: Event) => {
  event.preventDefault();
  act();
};

export interface Choice<T> {
  value: T;
  label: string;
  /** Shown with the label: a picture, or a line of explanation. */
  extra?: ComponentChildren;
}

type Choosing<T> = Field<T> & { choices: readonly Choice<T>[] };

/** Radio buttons, as a row of tabs or, with `look`, as a grid of tiles. */
export function Choices<T>(props: Choosing<T> & { look?: "row" | "tiles" | "pictures" }) {
  const { label, note, value, onChange, choices, look = "row" } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={`choices choices-${look}`}>
        {choices.map((choice) => (
          <label key={choice.label}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <span class="choice">
              <b>{choice.label}</b>
              {choice.extra}
            </span>
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

function Words({ id, label, note }: { id: string; label: string; note?: string | undefined }) {
  return (
    <span class="setting-words">
      <b id={id}>{label}</b>
      <span id={`${id}-note`} class="note">
        {note}
      </span>
    </span>
  );
}

export function Switch({ label, note, value, onChange }: Field<boolean>) {
  const id = useId();
  return (
    <label class="setting">
      <Words id={id} label={label} note={note} />
      <input
        class="switch"
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A drop-down list. With `bare`, its label is for screen readers only. */
export function Select<T>(props: Choosing<T> & { bare?: boolean }) {
  const { label, note, value, onChange, choices, bare } = props;
  const id = useId();
  const list = (
    <select
      class="select"
      aria-label={label}
      aria-describedby={bare ? undefined : `${id}-note`}
      value={String(value)}
      onChange={(event) => {
        const choice = choices[event.currentTarget.selectedIndex];
        if (choice) onChange(choice.value);
      }}
    >
      {choices.map((choice) => (
        <option key={choice.label} value={String(choice.value)}>
          {choice.label}
        </option>
      ))}
    </select>
  );
  if (bare) return list;
  return (
    <div class="setting wraps">
      <Words id={id} label={label} note={note} />
      {list}
    </div>
  );
}

export function Stepper(props: Field<number> & { min: number; max: number }) {
  const { label, note, value, onChange, min, max } = props;
  const id = useId();
  // This uses aria-disabled, because a button loses the keyboard's focus when it is disabled.
  const step = (by: number, icon: "minus" | "plus", name: string) => {
    const allowed = value + by >= min && value + by <= max;
    return (
      <IconButton
        kind="paper"
        icon={icon}
        label={t(name)}
        aria-disabled={!allowed}
        onClick={() => allowed && onChange(value + by)}
      />
    );
  };
  return (
    <div class="setting">
      <Words id={id} label={label} note={note} />
      <fieldset class="stepper" aria-labelledby={id}>
        {step(-1, "minus", "fewer")}
        <output>{value}</output>
        {step(1, "plus", "more")}
      </fieldset>
    </div>
  );
}

interface Typing extends Field<string> {
  maxLength: number;
  required?: boolean;
  /** True for a room's code, which is typed in capitals and without autocomplete. */
  code?: boolean;
  /** Takes the focus when its dialog opens. */
  focus?: boolean;
}

export function TextField({ label, value, onChange, code, focus, ...rest }: Typing) {
  const input = useRef<HTMLInputElement>(null);
  // The browser's own words would be in the browser's language.
  const fault = rest.required && !value.trim() ? t("field-required") : "";
  useLayoutEffect(() => input.current?.setCustomValidity(fault), [fault]);
  return (
    <label class="field">
      <b>{label}</b>
      <input
        ref={input}
        type="text"
        class={code ? "text code" : "text"}
        dir="auto"
        value={value}
        autocomplete={code ? "off" : "nickname"}
        autocapitalize={code ? "characters" : "words"}
        spellcheck={false}
        data-autofocus={focus || undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}
