import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

/** A section that can be folded away. */
export function Fold(props: { title: string; open?: boolean; children: ComponentChildren }) {
  const reveal = ({ currentTarget: fold }: { currentTarget: HTMLDetailsElement }) => {
    if (fold.open && fold.contains(document.activeElement))
      fold.scrollIntoView({ block: "nearest" });
  };
  return (
    <details class="fold" open={props.open} onToggle={reveal}>
      <summary>
        {props.title}
        <Icon name="down" />
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
