/** The viewer's cards start flying to the pile at the tap, before the move is saved. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ViewData } from "../protocol";
import { reducedMotion } from "../saved/settings";
import type { Held } from "./cards";
import { launch } from "./flights";

export type Launcher = ReturnType<typeof useLaunch>;

export function useLaunch(frame: RefObject<HTMLElement | null>, view: ViewData) {
  const flights = useRef<ReturnType<typeof launch>[]>([]).current;
  const find = (selector: string) => frame.current?.querySelector<HTMLElement>(selector);

  // The new view's own animation continues from wherever these cards have got to.
  useLayoutEffect(() => {
    for (const flight of flights.splice(0)) flight.remove();
  }, [view]);

  return {
    /**
     * Resolves once the first frame is drawn, so that a quick answer's redraw does not delay it.
     */
    async start(cards: Held[]): Promise<void> {
      const [air, pile] = [find(".table-air"), find('[data-spot="pile"]')];
      if (!air || !pile || cards.length === 0 || reducedMotion.peek()) return;
      const [origin, to] = [air.getBoundingClientRect(), pile.getBoundingClientRect()];
      const names = cards.map(({ id }) => `${view.seat} ${id}`);
      const starts = names.flatMap((name) => {
        const card = find(`.table-own [data-spot*="${name}"]`);
        return card ? [{ name, card, from: card.getBoundingClientRect() }] : [];
      });
      for (const { name, card, from } of starts) {
        const whole = card.dataset.spot?.split(",").every((other) => names.includes(other));
        flights.push(launch(air, card, { name, origin, from, to, hide: !!whole }));
      }
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    },
    bringBack(): void {
      for (const flight of flights.splice(0)) flight.bringBack();
    },
  };
}
