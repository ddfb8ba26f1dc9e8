const BUTTONS = "button.table-held, .table-actions [data-action]";

/**
 * Clicks a card or a move's button as the finger lifts. A browser would first simulate a mouse's
 * hover and press, and draw each, which on a slow phone takes as long as the move.
 */
export function tapAtOnce(event: TouchEvent): void {
  const button = (event.target as Element).closest(BUTTONS);
  const finger = event.changedTouches[0];
  // A touch that has become a scroll cannot be cancelled.
  if (!button || !finger || !event.cancelable || event.touches.length > 0) return;
  const { clientX, clientY } = finger;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) return;
  event.preventDefault();
  const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  button.dispatchEvent(new MouseEvent("click", click));
}
