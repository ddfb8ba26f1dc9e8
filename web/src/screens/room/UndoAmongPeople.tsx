import { t } from "../../base/language";
import { IconButton } from "../../base/ui";
import { nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import type { ViewData } from "../../protocol";

/** In a game with other people, undoes Ready or, if the host allows it, the move just made. */
export function UndoAmongPeople({ connection, state, view }: InRoom & { view: ViewData }) {
  const { room, you, step } = state;
  const { seat } = view;
  const button = (label: string, onClick: () => void) => (
    <IconButton kind="felt" class="game-undo" icon="undo" label={label} onClick={onClick} />
  );
  if (view.phase === "swap" && seat !== null && view.seats[seat]?.ready && !room.paused)
    return button(t("unready"), () => connection.run({ type: "unready", seat }));
  const mover = room.can_take_back;
  // On a shared device, the next player must not find the last one's move under their own name.
  if (!mover || !you.includes(mover) || (seat !== null && room.seats[seat] !== mover)) return null;
  const label =
    you.length > 1 ? t("take-back.named", { name: nameOf(state, mover) }) : t("take-back");
  return button(label, () => connection.run({ type: "undo", step }));
}
