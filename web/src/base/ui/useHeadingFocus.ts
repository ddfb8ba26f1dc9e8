import { useEffect, useRef } from "preact/hooks";

/**
 * A ref for a screen's heading, which takes the focus if the last screen took it away with it.
 * A screen reader then says where it is, and Tab starts from the top.
 */
export function useHeadingFocus() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
