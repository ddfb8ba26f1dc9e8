import { useRef, useState } from "preact/hooks";
import { t } from "../base/language";
import type { Held } from "./cards";
import { canGo, isReady } from "./choice";
import { among, isMyTurn, movesWith, usedBy } from "./choosing";
import { type Handlers, OwnCard } from "./OwnCard";
import type { Revealed } from "./props";
import type { Spot } from "./spread";
import type { LiveChoice } from "./useChoice";

import { type Drag, useDrag } from "./useDrag";

interface Props {
  spots: Spot[];
  choice: LiveChoice;
  revealed?: Revealed;
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -99,
  End: 99,
};
/** How far up a card must be dragged to count as played, in pixels. */
const THROW = 70;

const within = (spot: Spot, cards: Held[]) => spot.held.filter(among(cards)).length;

/** All of the viewer's cards are one stop for the Tab key, and the arrow keys move between them. */
export function OwnCards({ spots, choice, revealed }: Props) {
  const { view, own, suggested } = choice;
  const group = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  const handlers = useRef<Handlers>(null);
  const { begin, dragged } = useDrag();
  // A drag lasts through several renders, and must use the latest.
  const latest = useRef({ choice, spots });
  latest.current = { choice, spots };

  const open = spots.filter(({ underneath }) => !underneath);
  const stop =
    open.find(({ key }) => key === focused) ?? open.find((spot) => canGo(choice, spot)) ?? open[0];
  const button = ({ key }: Spot) =>
    group.current?.querySelector<HTMLElement>(`[data-key="${key}"]`);

  function onKeyDown(event: KeyboardEvent, spot: Spot): void {
    const step = STEPS[event.key];
    // A held Enter would choose and play one card after another.
    if (event.repeat && !step && event.key !== "Tab") return void event.preventDefault();
    if (step) {
      const next =
        open[
          Math.max(
            0,
            Math.min(open.length - 1, open.findIndex(({ key }) => key === spot.key) + step),
          )
        ];
      if (next) button(next)?.focus();
      setFocused(next?.key);
    } else if (event.key === "Enter" && isReady(choice) && within(spot, choice.chosen))
      choice.dispatch({ type: "play" });
    else return;
    event.preventDefault();
  }

  function dragOf(spot: Spot): Drag {
    const { choice, spots } = latest.current;
    const swapping = view.phase === "swap";
    return {
      lift() {
        const direct = spot.place || swapping;
        if (direct && choice.active && canGo(choice, spot))
          return [button(spot)?.firstElementChild as HTMLElement];
        if (!within(spot, choice.chosen)) choice.dispatch({ type: "tap", spot, whole: true });
        const { chosen } = choice.peek();
        const carried = within(spot, chosen) ? spots.filter((other) => within(other, chosen)) : [];
        return carried.flatMap(
          (other) => (button(other)?.firstElementChild as HTMLElement | undefined) ?? [],
        );
      },
      drop(x, y, rise) {
        const under = document.elementsFromPoint(x, y);
        if (swapping) {
          const [held] = spot.held;
          const onto = spots.find(
            (other) =>
              !other.place &&
              other.held[0].zone !== held.zone &&
              under.includes(button(other) as Element),
          );
          return onto && choice.dispatch({ type: "swap", one: held, other: onto.held[0] });
        }
        if (rise < THROW && !under.some((element) => element.matches(".table-middle"))) return;
        return choice.dispatch(spot.place ? { type: "tap", spot } : { type: "play" });
      },
    };
  }

  handlers.current = {
    onKeyDown,
    onPointerDown: (event, spot) => begin(event, () => dragOf(spot)),
    onClick(spot) {
      setFocused(spot.key);
      if (!dragged()) choice.dispatch({ type: "tap", spot });
    },
  };

  return (
    <div ref={group} class="table-own" role="toolbar" aria-label={t("table-own-cards")}>
      {spots.map((spot) => {
        const { key, held, place } = spot;
        const [{ card, zone, rank }] = held;
        const chosen = within(spot, choice.chosen);
        const swapping = view.phase === "swap";
        const goes = swapping
          ? zone === "hand" && movesWith(view, "stack", rank).length > 0
          : canGo(choice, spot);
        const inPlay = zone === "hand" || (zone === "up" && view.hand.length === 0);
        const states = {
          goes,
          blocked: isMyTurn(view) && inPlay && !goes && !swapping,
          suggested: place
            ? suggested?.place === place
            : within(spot, usedBy(suggested, own)) > chosen,
          refused: choice.refusal?.key === key,
        };
        const face = place ? revealed?.down[place - 1] : card;
        return (
          <OwnCard
            key={key}
            {...{ view, spot, face, chosen, states, handlers }}
            tabStop={spot === stop}
          />
        );
      })}
    </div>
  );
}
