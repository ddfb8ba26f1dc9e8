import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, lazy, toast } from "../../base/ui";
import { alone, playerOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import type { MoveData, ViewData } from "../../protocol";

const HintSheet = lazy(async () => (await import("./HintSheet")).HintSheet);

/**
 * The Hint button, its sheet, and the move that it leaves pointed out on the table. `send` resolves
 * to whether a move was made.
 */
export function useHint(
  { state }: InRoom,
  view: ViewData | undefined,
  send: (move: MoveData) => Promise<boolean>,
) {
  const [asked, setAsked] = useState<{ moment: string; open: boolean; move?: MoveData }>();
  const { room, views } = state;
  const playing = room.stage === "playing" && views.some(({ seat }) => seat !== null);
  if (!view || !playing || !room.hints) return {};

  // A hint stays valid when other players swap, join or leave.
  const moment = [room.game, view.seat, view.move_count, view.phase, view.hand, view.moves].join();
  const hint = asked?.moment === moment ? asked : undefined;
  const possible = view.must_choose && !room.paused;
  const button = (
    <Button
      kind="quiet"
      icon="hint"
      class={`game-hint ${alone(state) ? "named" : ""}`}
      aria-label={t("hint")}
      title={t("hint")}
      aria-disabled={!possible}
      onClick={() => (possible ? setAsked({ moment, open: true }) : toast(t("hint.wait")))}
    >
      <span>{t("hint")}</span>
    </Button>
  );
  const make = async (moves: MoveData[]) => {
    for (const move of moves) if (!(await send(move))) return;
  };
  const sheet = hint?.open && (
    <HintSheet
      code={room.code}
      view={view}
      names={room.seats.map((id) => playerOf(state, id)?.name ?? "")}
      onMoves={make}
      onClose={(move) => setAsked({ moment, open: false, move })}
    />
  );
  return { button, sheet, suggested: hint?.move };
}
