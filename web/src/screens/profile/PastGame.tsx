import { useAnswer } from "../../connection/useAnswer";
import { records } from "../../saved/records";
import type { GameResult } from "../../saved/results";
import { Opening } from "../replay/Opening";
import { Replay } from "../replay/Replay";
import { ReplaySource } from "../replay/ReplaySource";

/** The review of one of this device's recent games. */
export function PastGame({ game, onClose }: { game: GameResult; onClose: () => void }) {
  const { id, seat, faces, bots, hat } = game;
  const { answer: source, failure } = useAnswer(
    () => ReplaySource.open(new File([records.value[id] ?? ""], `idiot-${id}.json`)),
    id,
  );
  if (!source) return <Opening failure={failure} onClose={onClose} />;
  const players = source.names.map((name, at) => ({ name, face: faces[at], bot: !!bots[at], hat }));
  return <Replay {...{ source, players, bots, seat, onClose }} />;
}
