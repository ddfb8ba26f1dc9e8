import { useRef, useState } from "preact/hooks";
import { t } from "../base/language";
import type { ViewData } from "../protocol";
import type { Held } from "./cards";
import { stackings } from "./choosing";
import { type Handlers, OwnCard } from "./OwnCard";
import type { Revealed } from "./props";
import type { Spot } from "./spread";
import type { Choice } from "./useChoice";
import { type Drag, useDrag } from "./useDrag";

interface Props {
  view: ViewData;
  spots: Spot[];
  choice: Choice;
  suggested?: string;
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

const within = (spot: Spot, cards: Held[]) =>
  spot.held.filter((held) => cards.some(({ id }) => id === held.id)).length;

/** The viewer's hand and table cards: one stop for the Tab key, with arrow keys inside. */
export function OwnCards({ view, spots, choice, suggested, revealed }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  const handlers = useRef<Handlers>(null);
  const { begin, dragged } = useDrag();
  // A drag outlives the render that began it.
  const latest = useRef({ choice, spots });
  latest.current = { choice, spots };

  const open = spots.filter(({ underneath }) => !underneath);
  const stop = open.find(({ key }) => key === focused) ?? open.find(choice.canGo) ?? open[0];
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
    } else if (event.key === "Enter" && choice.ready && within(spot, choice.chosen))
      choice.playCards();
    else return;
    event.preventDefault();
  }

  function dragOf(spot: Spot): Drag {
    const { choice, spots } = latest.current;
    const swapping = view.phase === "swap";
    return {
      lift() {
        const direct = spot.place || swapping;
        if (direct && choice.active && choice.canGo(spot))
          return [button(spot)?.firstElementChild as HTMLElement];
        const cards = within(spot, choice.chosen) ? choice.chosen : choice.tap(spot, true);
        const carried = spots.filter((other) => within(other, cards));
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
          return onto && choice.swap(held, onto.held[0]);
        }
        if (rise < THROW && !under.some((element) => element.matches(".table-middle"))) return;
        return spot.place ? choice.send(`flip ${spot.place}`, spot.held) : choice.playCards();
      },
    };
  }

  handlers.current = {
    onKeyDown,
    onPointerDown: (event, spot) => begin(event, () => dragOf(spot)),
    onClick(spot) {
      setFocused(spot.key);
      if (!dragged()) choice.tap(spot);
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
          ? zone === "hand" && stackings(view, rank).length > 0
          : choice.canGo(spot);
        const inPlay = zone === "hand" || (zone === "up" && view.hand.length === 0);
        const states = {
          goes,
          blocked: choice.myTurn && inPlay && !goes && !swapping,
          suggested: place
            ? suggested === `flip ${place}`
            : within(spot, choice.pointedAt) > chosen,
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
