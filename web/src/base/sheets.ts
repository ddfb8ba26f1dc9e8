/**
 * The browser's Back closes the latest sheet, or any other screen that has no address of its own.
 *
 * Each open sheet has a step in the history. A sheet that is closed by a tap leaves its step there,
 * because going back takes time and could overtake a later change of address. The next sheet uses
 * that step again, and Back passes over it.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

const open: { current: () => void }[] = [];

/** How many steps the sheets have added to this screen's own. */
export const sheetSteps = (): number => history.state?.sheets ?? 0;

let last = { steps: sheetSteps(), address: location.href };

/** Call this after any change to the history. */
export function noteStep(): void {
  last = { steps: sheetSteps(), address: location.href };
}

addEventListener("popstate", () => {
  const cameBack = history.state?.sheets === last.steps - 1;
  // The screen's address may have been replaced since this step was made.
  if (cameBack) history.replaceState(history.state, "", last.address);
  noteStep();
  if (!cameBack) return;
  const closing = open.slice(sheetSteps()).reverse();
  for (const close of closing) close.current();
  if (closing.length === 0) history.back();
});

export function useBackButton(onBack: () => void): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  useLayoutEffect(() => {
    open.push(latest);
    while (sheetSteps() < open.length) {
      history.replaceState({ sheets: sheetSteps() }, "");
      history.pushState({ sheets: sheetSteps() + 1 }, "");
    }
    noteStep();
    return () => void open.splice(open.indexOf(latest), 1);
  }, []);
}
