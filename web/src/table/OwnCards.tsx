import { useRef, useState } from "preact/hooks";
import { t } from "../language";
import type { ViewData } from "../protocol";
import { at, units } from "./box";
import type { Held } from "./cards";
import { stackings } from "./choosing";
import type { Revealed } from "./props";
import type { Spot } from "./spread";
import { TableCard } from "./TableCard";
import type { Choice } from "./useChoice";
import { type Drag, useDrag } from "./useDrag";
import { cardWords, powersWords } from "./words";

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

function label(view: ViewData, { held, place }: Spot, chosen: number, blocked: boolean): string {
  const [{ card, rank, zone }] = held;
  const count = held.length;
  const name = place
    ? t("table-card-down", { place })
    : t(`table-card-${zone}`, {
        card: count > 1 ? t("table-card-several", { rank, count, chosen }) : cardWords(card),
      });
  return [name, powersWords(view, rank), blocked && t("table-card-blocked")]
    .filter(Boolean)
    .join(", ");
}

/** The viewer's hand and table cards: one stop for the Tab key, with arrow keys inside. */
export function OwnCards({ view, spots, choice, suggested, revealed }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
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
      const next = open[Math.max(0, Math.min(open.length - 1, open.indexOf(spot) + step))];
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

  return (
    <div ref={group} class="table-own" role="toolbar" aria-label={t("table-own-cards")}>
      {spots.map((spot) => {
        const { key, held, place } = spot;
        const [{ card, zone, rank }] = held;
        const chosen = within(spot, choice.chosen);
        const goes = choice.canGo(spot);
        const inPlay = zone === "hand" || (zone === "up" && view.hand.length === 0);
        const blocked = choice.myTurn && inPlay && !goes && view.phase !== "swap";
        const pointedAt = place
          ? suggested === `flip ${place}`
          : within(spot, choice.pointedAt) > chosen;
        const states = {
          goes: view.phase === "swap" ? zone === "hand" && stackings(view, rank).length > 0 : goes,
          blocked,
          chosen,
          suggested: pointedAt,
          several: held.length > 1,
          small: spot.small,
          refused: choice.refusal?.key === key,
        };
        const classes = Object.entries(states).flatMap(([state, on]) => (on ? [state] : []));
        const piece = (
          <TableCard
            key={card}
            card={place ? revealed?.down[place - 1] : card}
            rules={view.rules}
            style={{ width: units(spot.cardWidth), "--tilt": `${spot.tilt}deg` }}
            data-spot={held.map(({ id }) => `${view.seat} ${id}`).join()}
          >
            {held.length > 1 && (
              <b
                class="table-count"
                data-badge={chosen ? `${chosen}/${held.length}` : `×${held.length}`}
              />
            )}
          </TableCard>
        );
        if (spot.underneath) {
          return (
            <span key={key} class="table-held down underneath" style={at(spot.box)}>
              {piece}
            </span>
          );
        }
        return (
          <button
            key={key}
            type="button"
            class={`table-held ${zone} ${classes.join(" ")}`}
            style={at(spot.box)}
            data-key={key}
            data-rank={rank}
            data-count={held.length}
            data-chosen={chosen}
            tabIndex={spot === stop ? 0 : -1}
            aria-label={label(view, spot, chosen, blocked)}
            aria-pressed={place ? undefined : chosen > 0}
            onKeyDown={(event) => onKeyDown(event, spot)}
            onPointerDown={(event) => begin(event, () => dragOf(spot))}
            onClick={() => {
              setFocused(key);
              if (!dragged()) choice.tap(spot);
            }}
          >
            {piece}
          </button>
        );
      })}
    </div>
  );
}
