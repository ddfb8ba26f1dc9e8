import { useState } from "preact/hooks";
import { useAnswer } from "../connection/answer";
import { t } from "../language";
import { mustMove } from "../room/people";
import type { InRoom } from "../room/Visit";
import { Button } from "../ui";
import { useArrival } from "../ui/arrival";
import { Problem } from "../ui/attempt";
import { Reel } from "./Reel";
import { Replay } from "./Replay";
import { lastGame } from "./record";

/** The replay of the room's last finished game. The room carries on meanwhile. */
export function LastGame({ onClose, ...here }: InRoom & { onClose: () => void }) {
  const { answer: reel, failure } = useAnswer(() => lastGame(here).then(Reel.open), "");
  // As it was on opening, since the next deal moves the seats and the hat.
  const [{ room, you }] = useState(here.state);
  if (!reel) return <Opening failure={failure} onClose={onClose} />;

  const known = reel.names.map((name, seat) =>
    room.players.find((player) =>
      room.stage === "over" ? player.seat === seat : player.name === name,
    ),
  );
  const players = reel.names.map((name, seat) => {
    const player = known[seat];
    const seed = player && String(player.colour);
    return { name, seed, face: player?.face, bot: !!player?.bot, hat: room.board.at(-1)?.hat };
  });
  const own = known.findIndex((player) => you.includes(player?.id ?? ""));
  const wanted = !here.state.room.paused && here.state.views.some(mustMove);
  const alert = wanted && (
    <Button kind="gold" icon="bell" class="replay-alert" onClick={onClose}>
      {t("replay.wanted")}
    </Button>
  );
  return <Replay {...{ reel, players, alert, onClose }} seat={Math.max(0, own)} />;
}

function Opening({ failure, onClose }: { failure: unknown; onClose: () => void }) {
  return (
    <main class="arriving">
      <h1 ref={useArrival()} tabIndex={-1}>
        {t(failure ? "load-failed" : "record-open.opening")}
      </h1>
      {!!failure && (
        <div class="panel">
          <Problem failure={failure} />
        </div>
      )}
      <Button kind="felt" onClick={onClose}>
        {t("close")}
      </Button>
    </main>
  );
}
