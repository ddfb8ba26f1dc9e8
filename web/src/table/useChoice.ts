import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { play } from "../base/sound";
import { openDialogs } from "../base/ui/Dialog";
import { type Action, type ChoiceState, choiceOf, reduce, type Situation } from "./choice";
import type { TableProps } from "./props";
import type { Launcher } from "./useLaunch";

/** A move is answered before the view that shows it arrives. This is the longest wait for that. */
const VIEW_TIMEOUT_MS = 1000;

export type LiveChoice = ReturnType<typeof useChoice>;

/** Holds the state of `reduce`, and carries out its effects. */
export function useChoice(situation: Situation, onMove: TableProps["onMove"], launcher: Launcher) {
  // A second tap can come before the next render, and must see the result of the first.
  const latest = useRef<ChoiceState>({});
  const [, redraw] = useState(latest.current);

  /** Resolves when any move that the action sends has been answered. */
  async function dispatch(action: Action): Promise<void> {
    const { state, sound, send } = reduce(latest.current, action, situation);
    latest.current = state;
    if (sound) play(sound);
    if (!send) return redraw(state);
    let refusal: string | undefined = "";
    try {
      await launcher.start(send.cards);
      redraw(state);
      refusal = await onMove?.(send.move);
    } finally {
      if (refusal !== undefined) launcher.bringBack();
      dispatch({ type: "answered", refusal });
    }
  }

  const { sent } = latest.current;
  useEffect(() => {
    if (!sent?.accepted) return;
    const timer = setTimeout(() => dispatch({ type: "timeout" }), VIEW_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [sent]);

  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && openDialogs.peek() === 0) dispatch({ type: "cancel" });
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  /** The choice with every action so far, including those since this render. */
  const peek = () => choiceOf(latest.current, situation);
  return { ...peek(), peek, dispatch };
}
