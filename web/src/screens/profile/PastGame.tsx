import { Failure } from "../../connection/Failure";
import { useAnswer } from "../../connection/useAnswer";
import { OWN_SEED } from "../../saved/people";
import { type GameResult, myRecord } from "../../saved/results";
import { Opening } from "../replay/Opening";
import { Replay } from "../replay/Replay";
import { ReplaySource } from "../replay/ReplaySource";

async function open(game: GameResult): Promise<ReplaySource> {
  const { id, bots, faces, hat } = game;
  const text = await myRecord(game);
  if (!text) throw new Failure({ code: "record_not_kept" });
  // A record from before 2.0 lacks these keys. Where it has them, its own come later and count.
  const known = JSON.stringify({ bots, faces, hat }).slice(1, -1);
  return ReplaySource.open(new File([text.replace("{", () => `{${known},`)], `idiot-${id}.json`));
}

/** The review of one of this person's games. */
export function PastGame({ game, onClose }: { game: GameResult; onClose: () => void }) {
  const { answer: source, failure } = useAnswer(() => open(game), game.id);
  if (!source) return <Opening failure={failure} onClose={onClose} />;
  const seeds = game.faces.map((_, seat) => (seat === game.seat ? OWN_SEED : undefined));
  return <Replay {...{ source, seeds, onClose }} seat={game.seat} />;
}
