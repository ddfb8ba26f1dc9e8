/** The sheets that open over the table: a seat, the pile, the burnt cards and the log. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Face, rankOf } from "../base/art";
import { t } from "../base/language";
import { Dialog } from "../base/ui";
import type { EventData, ViewData } from "../protocol";
import { byRank, standIns } from "./cards";
import type { TablePlayer, TableProps } from "./props";
import { TableCard } from "./TableCard";
import { cardWords, eventWords, nameAt, standingWords } from "./words";

export type Subject = number | "pile" | "burnt" | "log";

interface RowProps {
  view: ViewData;
  title: string;
  /** Null for a card's back. */
  cards: (string | null)[];
  grouped?: boolean;
  /** For each card, the rank that it stands for if it is such a joker. */
  standing?: (string | undefined)[];
}

function Row({ view, title, cards, grouped, standing = [] }: RowProps) {
  const groups = grouped
    ? byRank(cards, (card) => rankOf(card ?? ""))
    : cards.map((card) => [card]);
  return (
    <section class="table-row">
      <h3>{title}</h3>
      {cards.length === 0 && <p>{t("table-no-cards")}</p>}
      <div>
        {groups.map(([card, ...more], i) => {
          const [count, rank] = [more.length + 1, standing[i]];
          const name = !card
            ? t("table-hidden-cards", { count })
            : count > 1
              ? t("some-of-rank", { rank: rankOf(card), count })
              : cardWords(card, rank);
          return (
            <TableCard
              key={i}
              card={card}
              standsFor={rank}
              rules={view.rules}
              role="img"
              aria-label={name}
            >
              {count > 1 && <b class="table-count">×{count}</b>}
            </TableCard>
          );
        })}
      </div>
    </section>
  );
}

function SeatCloseUp({
  view,
  players,
  seatActions,
  revealed,
  seat,
}: TableProps & { seat: number }) {
  const [player, cards] = [players[seat], view.seats[seat]];
  if (!player || !cards) return null;
  const backs = (count: number) => Array<null>(count).fill(null);
  const hand = seat === view.seat ? view.hand : (revealed?.[seat]?.hand ?? backs(cards.hand_count));
  return (
    <>
      <div class={`table-portrait ${player.hat ? "hatted" : ""}`}>
        <Face face={player.face} seed={player.seed ?? player.name} hat={player.hat} />
        <p>{standingWords(view, player, seat).join(" ")}</p>
      </div>
      {seatActions?.(seat)}
      <div class="table-rows">
        <Row
          view={view}
          title={t("table-face-up")}
          cards={cards.hidden_up ? backs(cards.hidden_up) : cards.up}
        />
        <Row
          view={view}
          title={t("table-face-down")}
          cards={revealed?.[seat]?.down ?? backs(cards.down_count)}
          grouped={!revealed}
        />
        <Row view={view} title={t("table-in-hand")} cards={hand} grouped />
      </div>
    </>
  );
}

function Log({ events, players }: { events: EventData[]; players: TablePlayer[] }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // The dialog opens just after its contents are in place.
    queueMicrotask(() => list.current?.lastElementChild?.scrollIntoView());
  }, [events.length === 0]);
  // Every game's log begins with its deal, so an empty one is still on its way.
  if (events.length === 0) return <p>{t("table-log-empty")}</p>;
  return (
    <ol ref={list} class="table-log">
      {events.map((event, i) => (
        <li key={i} class={event.type}>
          {eventWords(event, players)}
          {event.by_bot && <i> {t("by-bot", { name: nameAt(players, event.seat) })}</i>}
        </li>
      ))}
    </ol>
  );
}

export function CloseUp(props: TableProps & { subject: Subject; onClose: () => void }) {
  const { view, players, events, subject, onClose } = props;
  const title = typeof subject === "number" ? nameAt(players, subject) : t(`table-${subject}`);
  return (
    <Dialog title={title} onClose={onClose} class="table-sheet">
      {subject === "log" && <Log events={events} players={players} />}
      {subject === "pile" && (
        <Row
          view={view}
          title={t("table-top-first")}
          cards={[...view.pile].reverse()}
          standing={standIns(view).reverse()}
        />
      )}
      {subject === "burnt" && (
        <Row view={view} title={t("table-out-of-game")} cards={view.burnt} grouped />
      )}
      {typeof subject === "number" && <SeatCloseUp {...props} seat={subject} />}
    </Dialog>
  );
}
