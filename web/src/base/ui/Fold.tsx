import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

/** A section that can be folded away. */
export function Fold(props: { title: string; open?: boolean; children: ComponentChildren }) {
  return (
    <details class="fold" open={props.open}>
      <summary>
        {props.title}
        <Icon name="down" />
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
