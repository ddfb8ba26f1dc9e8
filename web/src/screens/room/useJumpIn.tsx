/**
 * Jumping in on a device that several people share, while their hands are hidden. The button and
 * its list of names depend only on what everyone can see, so they never show who could jump.
 */

import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog, toast } from "../../base/ui";
import { nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import type { StateMessage, ViewData } from "../../protocol";
import { isAwaited } from "../../table/choosing";
import { pileWords } from "../../table/words";

/** The seats of this device that are still in, and are waiting for someone else to play. */
function waitingSeats({ room, views }: StateMessage): number[] {
  if (room.stage !== "playing" || room.paused) return [];
  return views.flatMap((view) => {
    const { seat, places, rules, phase, pile } = view;
    const possible = rules.jump_in && phase === "play" && pile.length > 0;
    return possible && seat !== null && !places?.includes(seat) && !isAwaited(view) ? [seat] : [];
  });
}

/** The jump with the most cards. One that carries a warning would only pick up the pile. */
function jumpOf(view: ViewData | undefined): string | undefined {
  if (!view || isAwaited(view)) return undefined;
  return view.moves.filter((move) => !view.warnings?.[move]).at(-1);
}

export function useJumpIn({ connection, state }: InRoom, handsHidden: boolean) {
  // The list stays as it was opened, so that no name moves under a finger when play goes on.
  const [listed, setListed] = useState<{ game: number; seats: number[] }>();
  const close = () => setListed(undefined);
  const { room, views, step } = state;
  const name = (seat: number) => nameOf(state, room.seats[seat]);
  const jump = async (seat: number) => {
    close();
    const move = jumpOf(views.find((view) => view.seat === seat));
    const refusal = move ? await connection.attempt({ type: "move", step, move, seat }) : "";
    if (refusal !== undefined) toast(refusal || t("jump-in.cannot", { name: name(seat) }));
  };
  const seats = handsHidden ? waitingSeats(state) : [];
  return {
    button: seats.length > 0 && (
      <Button onClick={() => setListed({ game: room.game, seats })}>{t("jump-in")}</Button>
    ),
    sheet: listed?.game === room.game && room.stage === "playing" && (
      <Dialog title={t("jump-in.who")} onClose={close}>
        <p>{views[0] && pileWords(views[0])}</p>
        {listed.seats.map((seat) => (
          <Button key={seat} kind="gold" onClick={() => jump(seat)}>
            {name(seat)}
          </Button>
        ))}
      </Dialog>
    ),
  };
}
