import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

/** A section that stays shut until it is wanted. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
