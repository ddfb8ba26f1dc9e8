/** Many people tap twice. The second tap must not press whatever the first has put under it. */

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;

export function forgiveDoubleTaps(): void {
  let byFinger = false;
  let first: { click: MouseEvent; control: Element; words: string | null } | undefined;

  // Safari counts the clicks of a mouse, but not the taps of a finger.
  const repeats = (click: MouseEvent, before: MouseEvent) =>
    click.detail > 0 &&
    (byFinger ? click.timeStamp - before.timeStamp < DOUBLE_TAP_MS : click.detail > 1) &&
    Math.hypot(click.x - before.x, click.y - before.y) < FINGER_PX;

  const replaced = (control: Element, words: string | null, target: Element) =>
    !control.isConnected ||
    control.textContent !== words ||
    control.closest("dialog") !== target.closest("dialog");

  function onClick(click: MouseEvent): void {
    const target = click.target as Element;
    if (first && repeats(click, first.click) && replaced(first.control, first.words, target)) {
      first = undefined;
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const control = target.closest("button");
    first = control ? { click, control, words: control.textContent } : undefined;
  }

  const onPointerDown = ({ pointerType }: PointerEvent) => {
    byFinger = pointerType !== "mouse";
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
