import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button } from "../../base/ui";
import { useAnswer } from "../../connection/useAnswer";
import { mustChoose } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import type { FinishedGame } from "../../protocol";
import { Opening } from "./Opening";
import { Replay } from "./Replay";
import { ReplaySource } from "./ReplaySource";

type Props = InRoom & { game?: FinishedGame; onClose: () => void };

/** Replays `game`, or else the room's last finished one. The room carries on meanwhile. */
export function LastGame({ game, onClose, ...here }: Props) {
  // The state is kept as it was on opening, because the next deal moves the seats and the hat.
  const [{ room, you }] = useState(here.state);
  const open = () => ReplaySource.inRoom(room.code, (game ?? room.board.at(-1))?.number);
  const { answer: source, failure } = useAnswer(open, "");
  if (!source) return <Opening failure={failure} onClose={onClose} />;

  const known = source.about.names.map((name, seat) =>
    room.players.find((player) =>
      room.stage === "over" && !game ? player.seat === seat : player.name === name,
    ),
  );
  const seeds = known.map((player) => player && String(player.colour));
  const own = known.findIndex((player) => you.includes(player?.id ?? ""));
  const wanted = !here.state.room.paused && mustChoose(here.state);
  const alert = wanted && (
    <Button kind="gold" icon="bell" class="replay-alert" onClick={onClose}>
      {t("replay.wanted")}
    </Button>
  );
  return <Replay {...{ source, seeds, alert, onClose }} seat={Math.max(0, own)} />;
}
