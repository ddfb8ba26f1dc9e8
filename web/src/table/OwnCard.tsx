import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { language, t } from "../base/language";
import type { ViewData } from "../protocol";
import { at, units } from "./box";
import type { Spot } from "./spread";
import { TableCard } from "./TableCard";
import { cardWords, powersWords } from "./words";

export interface Handlers {
  onKeyDown(event: KeyboardEvent, spot: Spot): void;
  onPointerDown(event: PointerEvent, spot: Spot): void;
  onClick(spot: Spot): void;
}

interface Props {
  view: ViewData;
  spot: Spot;
  /** The card to show. Its back is shown if this is undefined. */
  face: string | undefined;
  /** How many of the spot's cards are chosen. */
  chosen: number;
  states: Record<"goes" | "blocked" | "suggested" | "refused", boolean>;
  tabStop: boolean;
  handlers: RefObject<Handlers | null>;
}

function label({ view, spot: { held, place }, chosen, states }: Props): string {
  const [{ card, rank, zone }] = held;
  const count = held.length;
  const what = () =>
    count > 1 ? t("table-card-several", { rank, count, chosen }) : cardWords(card);
  const name = place ? t("table-card-down", { place }) : t(`table-card-${zone}`, { card: what() });
  return [name, powersWords(view, rank), states.blocked && t("table-card-blocked")]
    .filter(Boolean)
    .join(", ");
}

/** Draws one spot of the viewer's cards. It is memoised, so a tap redraws only what it changes. */
export function OwnCard(props: Props) {
  const { view, handlers, ...shown } = props;
  return useMemo(() => draw(props), [view, language.value, JSON.stringify(shown)]);
}

function draw(props: Props) {
  const { view, spot, face, chosen, states, tabStop, handlers } = props;
  const { key, held, place, small } = spot;
  const [{ card, zone, rank }] = held;
  const several = held.length > 1;
  const picture = (
    <TableCard
      key={card}
      card={face}
      rules={view.rules}
      style={{ width: units(spot.cardWidth), "--tilt": `${spot.tilt}deg` }}
      data-spot={held.map(({ id }) => `${view.seat} ${id}`).join()}
    >
      {several && (
        <b
          class="table-count"
          data-badge={chosen ? `${chosen}/${held.length}` : `×${held.length}`}
        />
      )}
    </TableCard>
  );
  if (spot.underneath) {
    return (
      <span class="table-held down underneath" style={at(spot.box)}>
        {picture}
      </span>
    );
  }
  const classes = Object.entries({ ...states, chosen, several, small }).flatMap(([state, on]) =>
    on ? [state] : [],
  );
  return (
    <button
      type="button"
      class={`table-held ${zone} ${classes.join(" ")}`}
      style={at(spot.box)}
      data-key={key}
      data-rank={rank}
      data-count={held.length}
      data-chosen={chosen}
      tabIndex={tabStop ? 0 : -1}
      aria-label={label(props)}
      aria-pressed={place ? undefined : chosen > 0}
      onKeyDown={(event) => handlers.current?.onKeyDown(event, spot)}
      onPointerDown={(event) => handlers.current?.onPointerDown(event, spot)}
      onClick={() => handlers.current?.onClick(spot)}
    >
      {picture}
    </button>
  );
}
