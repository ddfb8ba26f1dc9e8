import "./art.css";
import { imageInUse } from "./backs";
import { COURTS, JOKER_HAT } from "./courts";
import { Drawing } from "./Drawing";
import { dot, star } from "./ink";
import { memo } from "./memo";

/** Ranks are strokes, 24 by 36, so that they look the same whatever fonts a phone has. */
const RANKS: Record<string, string> = {
  2: "M2 9C2-3 22-3 22 9C22 19 6 26 2 36H23",
  3: "M3 5C8-3 21-1 21 8C21 14 16 17 11 17C17 17 23 20 23 27C22 38 6 39 1 30",
  4: "M18 36V0L0 25H25",
  5: "M21 0H5L3 17C11 11 23 14 23 25C22 38 7 39 1 31",
  6: "M19 1C8-2 1 8 1 23C1 40 23 40 23 25C23 11 4 11 1 24",
  7: "M1 0H23C16 11 11 22 9 36",
  8: "M12 16C-1 14 0 0 12 0C24 0 25 14 12 16C-3 18-2 36 12 36C26 36 27 18 12 16Z",
  9: "M5 35C16 38 23 28 23 13C23-4 1-4 1 11C1 25 20 25 23 12",
  10: "M-2 3L2 0V36M21 0C9 0 9 36 21 36C33 36 33 0 21 0Z",
  J: "M9 0H20V25C20 39 3 39 2 28",
  Q: "M12 0C-4 0-4 35 12 35C28 35 28 0 12 0ZM14 26L25 38",
  K: "M2 0V36M22 0L3 20M10 14L23 36",
  A: "M0 36L12 0L24 36M4 26H20",
  X: star(12, 19, 14),
};

/** Suits fill a square of 40. */
const SUITS: Record<string, string> = {
  H: "M20 39C10 30 0 22 0 12C0 0 16-2 20 10C24-2 40 0 40 12C40 22 30 30 20 39Z",
  D: "M20-1Q27 11 37 20Q27 29 20 41Q13 29 3 20Q13 11 20-1Z",
  S: "M20-1C28 8 39 14 39 24C39 33 27 35 22 28Q23 36 28 40H12Q17 36 18 28C13 35 1 33 1 24C1 14 12 8 20-1Z",
  C: `${dot(20, 9.5, 9.5)}${dot(9.5, 24, 9.5)}${dot(30.5, 24, 9.5)}M17 16Q20 34 12 40H28Q20 34 23 16Z`,
};

/** The rank of a card in notation: `10` of `10S`, and `X` of the joker. */
export function rankOf(card: string): string {
  return card.replace(/[CDHS]$/, "");
}

function Rank({ rank, transform }: { rank: string; transform: string }) {
  return (
    <path
      class={rank === "X" ? "art-rank solid" : "art-rank"}
      d={RANKS[rank]}
      transform={transform}
    />
  );
}

/** A card's face. A `plain` one has only a huge rank and its suit, for the smallest sizes. */
export const Card = memo(({ card, plain }: { card: string; plain?: boolean }) => {
  const rank = rankOf(card);
  const suit = card.slice(rank.length);
  const pip = (transform: string) => (
    <path d={SUITS[suit]} fill="currentColor" transform={transform} />
  );
  const court = COURTS[rank];
  return (
    <svg class={`art-card suit-${suit || "X"}`} viewBox="0 0 100 140" aria-hidden="true">
      <rect class="art-paper" x="1" y="1" width="98" height="138" rx="11" />
      {plain ? (
        <>
          <Rank rank={rank} transform={`translate(${rank === "10" ? 26 : 29} 17)scale(1.75)`} />
          {pip("translate(30 93)")}
        </>
      ) : (
        <>
          {court ? (
            <g transform="translate(30 54)scale(.68)">
              <Drawing shapes={court} />
              {rank === "X" && (
                <Drawing shapes={JOKER_HAT} transform="translate(8 -28)scale(.84)" />
              )}
            </g>
          ) : (
            pip("translate(42 78)scale(1.25)")
          )}
          <Rank rank={rank} transform="translate(12 12)" />
          {pip("translate(10 57)scale(.66)")}
        </>
      )}
    </svg>
  );
});

/** Every card's back is the same image, because a full table shows a hundred. */
export const CardBack = () => (
  <img class="art-card art-back" src={imageInUse.value} alt="" draggable={false} />
);
