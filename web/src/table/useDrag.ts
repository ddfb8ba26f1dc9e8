import { useRef } from "preact/hooks";

const SLOP = 10;

export interface Drag {
  /**
   * Called once the pointer has really moved. Returns the cards to carry, or none to end the drag.
   */
  lift: () => HTMLElement[];
  /** `rise` is how far up the cards were carried. They stay put until any promise settles. */
  drop: (x: number, y: number, rise: number) => unknown;
}

/**
 * Drags with any pointer. Call `begin` on `pointerdown`, and ignore a click if `dragged` is true.
 */
export function useDrag() {
  const moved = useRef(false);

  function begin(down: PointerEvent, drag: () => Drag): void {
    if (!down.isPrimary || down.button !== 0) return;
    moved.current = false;
    let cards: HTMLElement[] = [];
    const stops: (() => void)[] = [];
    const listen = (
      type: "pointermove" | "pointerup" | "pointercancel",
      handle: (event: PointerEvent) => void,
    ) => {
      const listener = (event: PointerEvent) => event.isPrimary && handle(event);
      addEventListener(type, listener);
      stops.push(() => removeEventListener(type, listener));
    };
    const release = () => {
      for (const card of cards) {
        card.removeAttribute("data-carried");
        card.style.translate = "";
      }
    };
    const end = () => {
      for (const stop of stops) stop();
      // The click that follows a drag comes before any timer.
      setTimeout(() => {
        moved.current = false;
      });
    };
    listen("pointermove", ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      if (!moved.current) {
        if (Math.hypot(dx, dy) < SLOP) return;
        moved.current = true;
        cards = drag().lift();
        for (const card of cards) card.setAttribute("data-carried", "");
      }
      for (const card of cards) card.style.translate = `${dx}px ${dy}px`;
    });
    listen("pointerup", async ({ clientX, clientY }) => {
      end();
      if (cards.length > 0) await drag().drop(clientX, clientY, down.clientY - clientY);
      release();
    });
    listen("pointercancel", () => {
      end();
      release();
    });
  }

  return { begin, dragged: () => moved.current };
}
