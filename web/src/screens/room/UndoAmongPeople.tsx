import { t } from "../../base/language";
import { IconButton } from "../../base/ui";
import type { InRoom } from "../../live/RoomConnection";
import type { ViewData } from "../../protocol";

/** In a game with other people, undoes Ready or, if the host allows it, the move just made. */
export function UndoAmongPeople({ connection, state, view }: InRoom & { view: ViewData }) {
  const { room, you, step } = state;
  const { seat } = view;
  const button = (label: string, onClick: () => void) => (
    <IconButton kind="felt" class="game-undo" icon="undo" label={t(label)} onClick={onClick} />
  );
  if (view.phase === "swap" && seat !== null && view.seats[seat]?.ready && !room.paused)
    return button("unready", () => connection.run({ type: "unready", seat }));
  if (you.includes(room.can_take_back ?? ""))
    return button("take-back", () => connection.run({ type: "undo", step }));
  return null;
}
