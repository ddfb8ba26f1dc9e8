import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A choice changes the height of the summary above it, which must not move it from under a finger.
 * The function that is returned keeps an element where it is until the summary has `settled`.
 */
export function useHeldStill(settled: boolean) {
  const held = useRef<{ element: Element; bottom: number } | null>(null);
  useLayoutEffect(() => {
    if (!held.current) return;
    const { element, bottom } = held.current;
    element.closest(".dialog-body")?.scrollBy(0, element.getBoundingClientRect().bottom - bottom);
    if (settled) held.current = null;
  });
  return (element: Element | null) => {
    held.current = element && { element, bottom: element.getBoundingClientRect().bottom };
  };
}
