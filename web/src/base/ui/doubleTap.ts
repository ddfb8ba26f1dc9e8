/**
 * Many people tap twice. The second tap must neither repeat a button nor press whatever the first
 * has put under it.
 */

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;
/** Every tap on these controls counts, however quick. */
const REPEATING = ".stepper button, .table-held, .replay .table-actions button";

export function forgiveDoubleTaps(): void {
  let byFinger = false;
  // A click that the page dispatches may have a late time stamp, so the finger's own is used.
  let liftedAt = 0;
  let first: { click: MouseEvent; at: number; control: Element } | undefined;

  // Safari counts the clicks of a mouse, but not the taps of a finger.
  const repeats = (click: MouseEvent, before: MouseEvent, at: number) =>
    click.detail > 0 &&
    (byFinger ? liftedAt - at < DOUBLE_TAP_MS : click.detail > 1) &&
    Math.hypot(click.x - before.x, click.y - before.y) < FINGER_PX;

  function onClick(click: MouseEvent): void {
    const counts = first?.control.isConnected && first.control.matches(REPEATING);
    if (first && !counts && repeats(click, first.click, first.at)) {
      first = undefined;
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const control = (click.target as Element).closest("button");
    first = control ? { click, at: liftedAt, control } : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = (event.target as Element).closest?.("button");
    if (event.repeat && event.key === "Enter" && control && !control.matches(REPEATING))
      event.preventDefault();
  }

  const onPointerUp = ({ pointerType, timeStamp }: PointerEvent) => {
    liftedAt = timeStamp;
    byFinger = pointerType !== "mouse";
  };
  addEventListener("pointerup", onPointerUp, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
