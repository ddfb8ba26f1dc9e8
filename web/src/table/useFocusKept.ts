import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The elements that take the focus when the focused one is removed, best first. */
const FALLBACKS = [
  "[data-fallback]",
  '.table-own [tabindex="0"]',
  ".table-actions button",
  ".table-pile",
];

/** Keeps the keyboard's focus on the table, so that nobody must Tab back in after each move. */
export function useFocusKept(table: RefObject<HTMLElement | null>): void {
  const before = document.activeElement;
  const wasHere = !!table.current?.contains(before);
  useLayoutEffect(() => {
    if (!wasHere || document.activeElement !== document.body) return;
    // Moving an element among its siblings drops its focus too.
    const candidates = [
      before?.isConnected ? before : null,
      ...FALLBACKS.map((fallback) => table.current?.querySelector(fallback)),
    ];
    (candidates.find(Boolean) as HTMLElement | undefined)?.focus({ preventScroll: true });
  });
}
