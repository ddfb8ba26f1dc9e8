import { useAnswer } from "../connection/useAnswer";
import { t } from "../language";
import { Replay } from "../replay/Replay";
import { ReplaySource } from "../replay/ReplaySource";
import { Button } from "../ui";
import { Problem } from "../ui/attempt";
import { records } from "./records";
import type { GameResult } from "./results";

/** The review of one of this device's recent games. */
export function PastGame({ game, onClose }: { game: GameResult; onClose: () => void }) {
  const { id, seat, faces, bots, hat } = game;
  const { answer: source, failure } = useAnswer(
    () => ReplaySource.open(new File([records.value[id] ?? ""], `idiot-${id}.json`)),
    id,
  );
  if (source) {
    const players = source.names.map((name, at) => ({
      name,
      face: faces[at],
      bot: !!bots[at],
      hat,
    }));
    return <Replay {...{ source, players, bots, seat, onClose }} />;
  }
  return (
    <main class="arriving">
      <h1>{t(failure ? "load-failed" : "record-open.opening")}</h1>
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
