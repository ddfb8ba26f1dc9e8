import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Draws a picture again only when its props change, because a full table has hundreds. */
export function memo<Props extends object>(draw: (props: Props) => VNode) {
  return (props: Props) => useMemo(() => draw(props), [JSON.stringify(props)]);
}
