import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ComponentProps<"button">, "class" | "icon" | "size"> & {
  /** `gold` is for the one main action on a screen; `felt` lies on the table; `quiet` is bare. */
  kind?: "gold" | "paper" | "felt" | "quiet" | "danger";
  big?: boolean;
  icon?: IconName;
  class?: string;
};

export function Button({ kind = "paper", big, icon, class: extra = "", children, ...rest }: Props) {
  return (
    <button type="button" class={`button ${kind} ${big ? "big" : ""} ${extra}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra = "", ...rest }: Props & { label: string }) {
  return (
    <Button kind="quiet" class={`round ${extra}`} aria-label={label} title={label} {...rest} />
  );
}
