import type { ComponentProps } from "preact";
import { Card, CardBack, rankOf } from "../base/art";
import { powersOf } from "../base/powers";
import type { RulesData } from "../protocol";

const MARKS: Record<string, string> = {
  wild: "M12 4l2.3 5.2 5.7.6-4.3 3.8 1.3 5.6-5-2.9-5 2.9 1.3-5.6L4 9.8l5.7-.6z",
  reset: "M19 5v5h-5M18.5 10A7 7 0 1 0 18 16",
  burn: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 2c2-3 0-5 2-9z",
  see_through: "M3 12c5-8 13-8 18 0-5 8-13 8-18 0zM12 11a1 1 0 1 0 .01 0",
  lower: "M12 4v15M6 13l6 6 6-6",
  below: "M12 3v11M7 9l5 5 5-5M5 20h14",
  mirror: "M12 3v18M8 8v8l-5-4zM16 8v8l5-4z",
  give: "M5 10h14v9H5zM12 10v9M12 10C5 9 8 1 12 10c4-9 7-1 0 0",
  skip: "M6 6l8 6-8 6zM18 6v12",
  again: "M12 5v14M5 12h14",
  choose: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
  any_rank: "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 20v.01",
  reverse: "M19 8H5l4-4M5 16h14l-4 4",
};

function PowerMark({ power }: { power: string }) {
  return (
    <svg class={`table-power ${power}`} viewBox="-3 -3 30 30" aria-hidden="true">
      <path d={MARKS[power] ?? MARKS.wild} />
    </svg>
  );
}

type Props = Omit<ComponentProps<"span">, "class"> & {
  /** A card's back is shown without it. */
  card?: string | null;
  /** The rank that a joker stands for. It is shown on the card, with that rank's powers. */
  standsFor?: string;
  rules: RulesData;
  plain?: boolean;
  class?: string;
};

/** A card on the table, marked with its powers. */
export function TableCard(props: Props) {
  const { card, standsFor, rules, plain, class: extra = "", children, ...rest } = props;
  const powers = card ? powersOf(rules, standsFor ?? rankOf(card)) : [];
  const marks = powers.length > 1 ? powers.filter((power) => power !== "wild") : powers;
  return (
    <span class={`table-card ${powers.length > 0 ? "powerful" : ""} ${extra}`} {...rest}>
      {card ? <Card card={card} plain={plain} /> : <CardBack />}
      {marks.length > 0 && !plain && (
        <span class="table-powers">
          {marks.map((power) => (
            <PowerMark key={power} power={power} />
          ))}
        </span>
      )}
      {standsFor && <b class="table-stands-for">{standsFor}</b>}
      {children}
    </span>
  );
}
