import { useEffect, useRef } from "preact/hooks";

/**
 * Returns a ref for a screen's heading, which takes the focus if nothing else has it. A screen
 * reader then announces the screen, and Tab starts from the top.
 */
export function useHeadingFocus() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
