import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The ranks to call, and the players to aim at. */
const OPTIONS = '.table-calls button, [data-phase="aim"] .table-seat.target';
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/**
 * When the viewer must name a rank or a player, the keyboard's focus goes to the first of them, if
 * it is on the table. The arrow keys then move among them.
 */
export function useFocusOnOptions(table: RefObject<HTMLElement | null>): void {
  const options = () => [...(table.current?.querySelectorAll<HTMLElement>(OPTIONS) ?? [])];
  const offered = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    const [first] = options();
    const focused = document.activeElement;
    const onTable = table.current?.contains(focused) && !focused?.closest("dialog");
    if (first !== offered.current && onTable) first?.focus({ preventScroll: true });
    offered.current = first;
  });

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const all = options();
      const at = all.indexOf(event.target as HTMLElement);
      const step = STEPS[event.key];
      if (at < 0) return;
      // The Enter that played the card may still be held, and must not answer this too.
      if (step || (event.repeat && event.key !== "Tab")) event.preventDefault();
      if (step) all.at((at + step) % all.length)?.focus();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
