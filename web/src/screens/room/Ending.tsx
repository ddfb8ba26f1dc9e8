import { useEffect } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { dealNext } from "../../live/ownRoom";
import { alone, currentPlayers, isHost, nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import type { Level, StateMessage } from "../../protocol";
import { botLevel, OFFERED_LEVELS } from "../../saved/gameChoices";
import { streak } from "../../saved/progress";
import { ShareResult } from "../daily/ShareResult";
import { saveLastGame } from "../replay/record";
import type { Sheet } from "./Menu";

const ESCAPES_TO_MOVE_UP = 3;

/** The level to suggest next, once the player keeps escaping the hat. */
function useHarderLevel(state: StateMessage): Level | undefined {
  const { room, you } = state;
  const levels = currentPlayers(state).map(({ bot }) => (bot ? OFFERED_LEVELS.indexOf(bot) : -1));
  const hardest = Math.max(...levels);
  const level = OFFERED_LEVELS[hardest] ?? "";
  const result = room.board.find(({ game }) => game === room.game);
  const counts = result && !room.daily && alone(state) && room.seats.includes(you[0] ?? "");
  const game = counts ? `${room.code} ${room.game}` : "";
  const escaped = result?.player !== you[0];
  useEffect(() => {
    const before = streak.value;
    if (!game || before.game === game) return;
    const earlier = before.level === level ? before.escapes : 0;
    streak.value = { game, level, escapes: escaped ? earlier + 1 : 0 };
  }, [game, level, escaped]);
  const now = streak.value;
  const earned = now.game === game && now.level === level && now.escapes >= ESCAPES_TO_MOVE_UP;
  return earned ? OFFERED_LEVELS[hardest + 1] : undefined;
}

/** The buttons under the crowning. */
export function Ending({
  connection,
  state,
  onSheet,
}: InRoom & { onSheet: (sheet: Sheet) => void }) {
  const harder = useHarderLevel(state);
  const { daily } = state.room;
  const moveUp = (bot: Level) => {
    botLevel.value = bot;
    for (const player of currentPlayers(state)) {
      if (player.bot) connection.run({ type: "set_bot", player: player.id, bot });
    }
    connection.run({ type: "start" });
  };
  return (
    <div class="ending">
      {daily ? (
        <ShareResult date={daily} />
      ) : isHost(state) ? (
        <Button kind="gold" big icon="again" onClick={() => dealNext({ connection, state })}>
          {t("deal-again")}
        </Button>
      ) : (
        <p>{t("host-will-deal", { name: nameOf(state, state.room.host) })}</p>
      )}
      {harder && (
        <Button icon="up" onClick={() => moveUp(harder)}>
          {t("try-harder", { level: t(`level-${harder}`) })}
        </Button>
      )}
      <div class="tiles">
        <Button icon="chart" onClick={() => onSheet("review")}>
          {t("review")}
        </Button>
        <Button icon="download" onClick={() => saveLastGame({ connection, state })}>
          {t("record-save")}
        </Button>
        <Button icon="hat" onClick={() => onSheet("board")}>
          {t("board")}
        </Button>
        {daily ? (
          <Button icon="home" onClick={() => go()}>
            {t("go-home")}
          </Button>
        ) : (
          <Button icon="people" onClick={() => onSheet("players")}>
            {t("players")}
          </Button>
        )}
      </div>
    </div>
  );
}
