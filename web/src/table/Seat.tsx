import { CardBack, Face, rankOf } from "../base/art";
import { t } from "../base/language";
import { Icon } from "../base/ui";
import type { EventData, ViewData } from "../protocol";
import { at, type Box, units } from "./box";
import { byRank, isOut } from "./cards";
import { isAwaited } from "./choosing";
import type { Revealed, TablePlayer } from "./props";
import type { SeatShape } from "./seating";
import type { Stack } from "./stacks";
import { TableCard } from "./TableCard";
import { seatWords } from "./words";

interface Props {
  view: ViewData;
  players: TablePlayer[];
  events: EventData[];
  seat: number;
  box: Box;
  /** `own` is the viewer's seat, whose cards are drawn elsewhere. */
  shape: SeatShape | "own";
  zoom: number;
  stacks: Stack[];
  revealed?: Revealed;
  /** Whether a tap aims or stacks the chosen card here, instead of opening the close-up. */
  target?: boolean;
  /** Whether a hint advises that tap. */
  suggested?: boolean;
  onTap: () => void;
}

const LONG_NAME = { own: 7, other: 11 };

export function Seat({
  view,
  players,
  events,
  seat,
  box,
  shape,
  zoom,
  stacks,
  revealed,
  target,
  suggested,
  onTap,
}: Props) {
  const [player, cards] = [players[seat], view.seats[seat]];
  if (!player || !cards) return null;
  const { name, face, seed = name, hat, reaction } = player;
  const { mood, words } = player.expression?.(events) ?? {};
  const out = isOut(view, seat);
  const turn = view.idiot === seat || (view.phase !== "swap" && isAwaited(view, seat));
  const mark = player.bot || player.standIn ? "bot" : player.away && "clock";
  const states = {
    turn,
    out,
    target,
    suggested,
    bare: stacks.length === 0 && shape === "tall",
    hatted: hat,
    away: player.away || player.standIn,
    long: name.length > LONG_NAME[shape === "own" ? "own" : "other"],
  };
  const classes = Object.entries(states).flatMap(([state, on]) => (on ? [state] : []));
  return (
    <button
      type="button"
      class={`table-seat ${shape} ${classes.join(" ")}`}
      style={{ ...at(box), fontSize: units(10 * zoom) }}
      aria-haspopup={target ? undefined : "dialog"}
      onClick={onTap}
    >
      <span class="visually-hidden">
        {target && `${t(view.aim ? `table-aim-${view.aim}` : "table-stack-here", { name })} `}
        {seatWords(view, players, seat)}
      </span>
      <span class="table-plate" aria-hidden="true">
        <span class="table-face">
          <Face face={face} seed={seed} hat={hat} mood={mood} />
          {mark && (
            <span class="table-mark">
              <Icon name={mark} />
            </span>
          )}
          {cards.ready && (
            <span class="table-mark ready">
              <Icon name="check" />
            </span>
          )}
        </span>
        <span class="table-name">
          {words ? <bdi class="table-remark">{words}</bdi> : <bdi>{name}</bdi>}
        </span>
        {shape !== "own" && out && <span class="table-safe">{t("table-safe")}</span>}
        {shape !== "own" && !out && (
          <>
            <span
              class={`table-holding ${cards.hand_count ? "" : "empty"}`}
              data-spot={`${seat} hand`}
            >
              {[0, 1, 2].slice(0, cards.hand_count).map((i) => (
                <CardBack key={i} />
              ))}
              <b>{cards.hand_count}</b>
            </span>
            <span class="table-stacks" data-label={t("table-face-up")}>
              {stacks.map(({ up, hidden, down }, i) => (
                <span key={i} class="table-stack">
                  {down > 0 && (
                    <TableCard
                      plain
                      class="down"
                      rules={view.rules}
                      card={revealed?.down[down - 1]}
                      data-spot={`${seat} down ${i}`}
                    />
                  )}
                  {hidden && <TableCard plain rules={view.rules} />}
                  {up.length > 0 && (
                    <TableCard
                      plain
                      key={up[0]}
                      rules={view.rules}
                      card={up[0]}
                      data-spot={up.map((card, n) => `${seat} up ${card} ${i} ${n}`).join()}
                    >
                      {up.length > 1 && <b>{up.length}</b>}
                    </TableCard>
                  )}
                </span>
              ))}
            </span>
            {revealed && (
              <span class="table-shown" data-label={t("table-in-hand")}>
                {byRank(revealed.hand, shape === "wide" ? String : rankOf).map(
                  ([card, ...more]) => (
                    <TableCard plain key={card} rules={view.rules} card={card}>
                      {more.length > 0 && <b>{more.length + 1}</b>}
                    </TableCard>
                  ),
                )}
              </span>
            )}
          </>
        )}
        {reaction && (
          <span key={reaction.id} class="table-reaction">
            {reaction.text}
          </span>
        )}
      </span>
    </button>
  );
}
