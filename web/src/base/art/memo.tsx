import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** A picture that is drawn again only when its props change. A full table holds hundreds. */
export function memo<Props extends object>(draw: (props: Props) => VNode) {
  return (props: Props) => useMemo(() => draw(props), [JSON.stringify(props)]);
}
