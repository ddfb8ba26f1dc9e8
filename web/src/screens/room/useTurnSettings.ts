/** The two settings that act when the turn comes to this device. */

import { useEffect } from "preact/hooks";
import { openDialogs } from "../../base/ui/Dialog";
import type { InRoom } from "../../live/RoomConnection";
import type { ViewData } from "../../protocol";
import { playOnlyMove, vibrateOnTurn } from "../../saved/settings";

/** The delay lets the player see the previous move, even a burn or a flip. */
const ONLY_MOVE_MS = 1800;

export function useVibration({ state: { room, views } }: InRoom): void {
  const mine = !room.paused && views.some((view) => view.phase !== "swap" && view.must_choose);
  useEffect(() => {
    if (mine && vibrateOnTurn.peek()) navigator.vibrate?.(150);
  }, [mine]);
}

export function useOnlyMove({ connection, state }: InRoom, view: ViewData | undefined): void {
  const { room, step } = state;
  const forced =
    view?.must_choose && view.phase !== "swap" && view.moves.length === 1 && !view.warnings;
  // After an undo, the move would be made again, and the player could never undo further.
  const waiting = room.paused || room.can_redo || openDialogs.value > 0;
  const move = playOnlyMove.value && forced && !waiting ? view.moves[0] : undefined;
  useEffect(() => {
    if (!move) return;
    const play = () => connection.run({ type: "move", step, move, seat: view?.seat });
    const timer = setTimeout(play, ONLY_MOVE_MS);
    return () => clearTimeout(timer);
  }, [move, step]);
}
