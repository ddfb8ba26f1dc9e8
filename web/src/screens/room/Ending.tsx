import type { ComponentChildren } from "preact";
import { readChallenge } from "../../base/challengeQuery";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { playChallenge } from "../../live/dealing";
import { alone, currentPlayers } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { dealNext, isFixed } from "../../live/useTable";
import type { Level, StateMessage } from "../../protocol";
import { OFFERED_LEVELS } from "../../saved/gameChoices";
import { type GameResult, levelOf, myResults, tally } from "../../saved/results";
import { tableAt } from "../../saved/tables";
import { Scores } from "../challenge/Scores";
import { ShareDeal } from "../challenge/ShareDeal";
import { ShareResult } from "../daily/ShareResult";
import { saveLastGame } from "../replay/record";
import { Deal } from "./Deal";
import type { Sheet } from "./Menu";

const ESCAPES_TO_MOVE_UP = 3;

/** This person's result of the game on the table, once it has been copied. */
function resultOf({ room }: StateMessage): GameResult | undefined {
  // Reading all the results first would hold up the saving of this one.
  const copied = (tableAt(room.code)?.copied ?? 0) >= (room.board.at(-1)?.number ?? 0);
  return copied ? myResults.value?.find(({ id }) => id === `${room.code}-${room.game}`) : undefined;
}

/** The level to suggest next, once the player keeps escaping the hat. */
function harderLevel(result: GameResult): Level | undefined {
  const level = levelOf(result);
  const { streak } = tally((myResults.value ?? []).filter((game) => levelOf(game) === level));
  if (!level || result.helped || streak < ESCAPES_TO_MOVE_UP) return;
  return OFFERED_LEVELS[OFFERED_LEVELS.indexOf(level) + 1];
}

/** The buttons under the crowning. */
export function Ending({
  connection,
  state,
  onSheet,
}: InRoom & { onSheet: (sheet: Sheet) => void }) {
  const { daily, code } = state.room;
  const result = resultOf(state);
  const byMyself = result && alone(state) && levelOf(result) ? result : undefined;
  const harder = byMyself && !isFixed(state) && harderLevel(byMyself);
  const moveUp = (bot: Level) => {
    for (const player of currentPlayers(state)) {
      if (player.bot) connection.run({ type: "set_bot", player: player.id, bot });
    }
    connection.run({ type: "start" });
  };
  const share = <ShareDeal result={byMyself} rules={state.views[0]?.rules ?? {}} />;
  return (
    <div class="ending">
      {daily ? (
        result && <ShareResult date={daily} />
      ) : isFixed(state) ? (
        <AfterChallenge query={tableAt(code)?.challenge ?? ""} own={result} share={share} />
      ) : (
        <Deal
          {...{ connection, state }}
          label="deal-again"
          icon="again"
          onDeal={() => dealNext({ connection, state })}
        />
      )}
      {alone(state) && !isFixed(state) && (
        <div class="row">
          {share}
          {harder && (
            <Button icon="up" onClick={() => moveUp(harder)}>
              {t("try-harder", { level: t(`level-${harder}`) })}
            </Button>
          )}
        </div>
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
        {isFixed(state) ? (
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

function AfterChallenge(props: {
  query: string;
  own: GameResult | undefined;
  share: ComponentChildren;
}) {
  const { query, own, share } = props;
  const { busy, problem, attempt } = useAttempt();
  const challenge = readChallenge(query);
  if (!challenge) return <>{share}</>;
  const again = () => attempt(() => playChallenge(query, challenge));
  return (
    <>
      <Scores challenge={challenge} own={own} />
      {problem}
      <div class="after-challenge">
        <Button kind="gold" icon="again" aria-disabled={busy} onClick={again}>
          {t("challenge.again")}
        </Button>
        {share}
      </div>
    </>
  );
}
