import { Face, rankOf } from "../base/art";
import { t } from "../base/language";
import type { EventData } from "../protocol";
import { byRank } from "./cards";
import type { TableProps } from "./props";
import { TableCard } from "./TableCard";
import { nameAt } from "./words";

/** More places than this are set small, in two columns, as nobody can scroll a TV. */
const FEW_PLACES = 6;

function biggestPickUp(events: EventData[]): EventData | undefined {
  const pickUps = events.filter(({ type }) => type === "pickup");
  return pickUps.sort((a, b) => (b.count ?? 0) - (a.count ?? 0))[0];
}

/** How the game went: the order of going out, the idiot's cards, and a figure or two. */
export function Summary({ view, players, events, leftWith = [] }: TableProps) {
  const biggest = biggestPickUp(events);
  const burns = events.filter(({ type }) => type === "burn").length;
  const safe = (view.places ?? []).slice(0, -1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what has focus
    <section class="table-summary" tabIndex={0} aria-label={t("table-summary")}>
      <ol
        class={safe.length > FEW_PLACES ? "crowded" : undefined}
        aria-label={t("table-summary.places")}
      >
        {safe.map((seat, place) => {
          const { name = "", face, seed = name } = players[seat] ?? {};
          return (
            <li key={seat}>
              <b>{place + 1}</b>
              <Face face={face} seed={seed} />
              <bdi>{name}</bdi>
            </li>
          );
        })}
      </ol>
      {leftWith.length > 0 && (
        <div class="table-left">
          <span>
            {t("table-summary.left", { name: nameAt(players, view.turn), count: leftWith.length })}
          </span>
          {byRank(leftWith, rankOf).map(([card = "", ...more]) => (
            <TableCard
              plain
              key={card}
              card={card}
              rules={view.rules}
              role="img"
              aria-label={t("some-of-rank", { rank: rankOf(card), count: more.length + 1 })}
            >
              {more.length > 0 && <b class="table-count">{more.length + 1}</b>}
            </TableCard>
          ))}
        </div>
      )}
      <p>
        {biggest &&
          `${t("table-summary.pickup", { name: nameAt(players, biggest.seat), count: biggest.count })} `}
        {events.length > 0 && t("table-summary.burns", { count: burns })}
      </p>
    </section>
  );
}
