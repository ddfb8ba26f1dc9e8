/**
 * Many people tap twice. The second tap must neither repeat a button nor press whatever the first
 * has put under it.
 */

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;
/** Controls that count taps. */
const REPEATING = ".stepper button, .table-held, .replay .table-actions button";

export function forgiveDoubleTaps(): void {
  let byFinger = false;
  let first: { click: MouseEvent; control: Element } | undefined;

  // Safari counts the clicks of a mouse, but not the taps of a finger.
  const repeats = (click: MouseEvent, before: MouseEvent) =>
    click.detail > 0 &&
    (byFinger ? click.timeStamp - before.timeStamp < DOUBLE_TAP_MS : click.detail > 1) &&
    Math.hypot(click.x - before.x, click.y - before.y) < FINGER_PX;

  function onClick(click: MouseEvent): void {
    const counts = first?.control.isConnected && first.control.matches(REPEATING);
    if (first && !counts && repeats(click, first.click)) {
      first = undefined;
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const control = (click.target as Element).closest("button");
    first = control ? { click, control } : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = (event.target as Element).closest?.("button");
    if (event.repeat && event.key === "Enter" && control && !control.matches(REPEATING))
      event.preventDefault();
  }

  const onPointerDown = ({ pointerType }: PointerEvent) => {
    byFinger = pointerType !== "mouse";
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
