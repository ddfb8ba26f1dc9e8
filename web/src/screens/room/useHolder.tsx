/** Decides whose hand is shown on a device that several people share. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { nameOf } from "../../live/people";
import type { StateMessage, ViewData } from "../../protocol";
import { sharedGame } from "../../saved/tables";
import { isAwaited } from "../../table/choosing";

function withoutHand(view: ViewData): ViewData {
  const { warnings: _, ...seenByAll } = view;
  // In a private swap, a player's face-up cards are secret too.
  const secret = view.phase === "swap" && view.rules.private_swap;
  const seats = view.seats.map((seat) =>
    secret && seat.up.length ? { ...seat, up: [], hidden_up: seat.up.length } : seat,
  );
  return {
    ...seenByAll,
    seats,
    seat: null,
    hand: [],
    moves: [],
    move_parts: [],
    must_choose: false,
    drawn: [],
    refusals: {},
  };
}

/**
 * A hand opens when its owner says that they hold the device. It closes when their turn ends or,
 * if they asked to look between turns, when the device is needed. `next` is the seat that is asked.
 */
export function useHolder({ views, room }: StateMessage) {
  const game = `${room.code} ${room.game}`;
  const shared = views.length > 1 || sharedGame.value === game;
  const [holder, setHolder] = useState<{ game: string; seat: number; looking: boolean }>();
  const hide = () => setHolder(undefined);
  const held = views.find(({ seat }) => holder?.game === game && seat === holder.seat);
  const moving = !!held?.must_choose;
  const needed = views.some((other) => other !== held && isAwaited(other));
  const open = shared && !!held && (moving || (!!holder?.looking && !needed));

  useEffect(() => {
    if (views.length > 1) sharedGame.value = game;
  }, [game, views.length]);
  useEffect(() => {
    if (holder && !open) hide();
    else if (holder?.looking && moving) setHolder({ ...holder, looking: false });
  }, [holder, open, moving]);
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);

  const view = useMemo(() => {
    const [first] = views;
    if (!shared || !first || first.seat === null) return first;
    return open ? held : withoutHand(first);
  }, [views, shared, held, open]);
  const next = shared && !open ? (views.find((view) => view.must_choose)?.seat ?? null) : null;
  const show = (seat: number) => setHolder({ game, seat, looking: true });
  return { view, shared, open, next, show, hide };
}

/** Lets a player look at their hand while somebody on another device is playing. */
export function LookAtCards(props: { state: StateMessage; holder: ReturnType<typeof useHolder> }) {
  const { state, holder } = props;
  const [choosing, setChoosing] = useState(false);
  const { room, views } = state;
  const seats = views.flatMap(({ seat, places }) =>
    seat === null || places?.includes(seat) ? [] : [seat],
  );
  // The button shares its row with Jump in.
  const brief = !!views[0]?.rules.jump_in;
  const closed = holder.shared && !holder.open && holder.next === null;
  if (!closed || room.stage !== "playing" || room.paused || seats.length === 0) return null;
  return (
    <>
      <Button kind="felt" icon={brief ? undefined : "eye"} onClick={() => setChoosing(true)}>
        {t(brief ? "jump-in.look" : "look-at-cards")}
      </Button>
      {choosing && (
        <Dialog title={t("look-at-cards.who")} onClose={() => setChoosing(false)}>
          {seats.map((seat) => (
            <Button key={seat} icon="eye" onClick={() => holder.show(seat)}>
              {t("pass-device.show", { name: nameOf(state, room.seats[seat]) })}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
