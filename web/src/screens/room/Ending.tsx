import type { ComponentChildren } from "preact";
import { readChallenge } from "../../base/challengeQuery";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { playChallenge } from "../../live/dealing";
import { alone } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { dealNext, isFixed } from "../../live/useTable";
import type { StateMessage } from "../../protocol";
import { type GameResult, levelOf, myResults } from "../../saved/results";
import { tableAt } from "../../saved/tables";
import { Scores } from "../challenge/Scores";
import { ShareDeal } from "../challenge/ShareDeal";
import { ShareResult } from "../daily/ShareResult";
import { Progress } from "../ladder/Progress";
import { saveLastGame } from "../replay/record";
import { Deal } from "./Deal";
import type { Sheet } from "./Menu";

/** This person's result of the game on the table, once it has been copied. */
function resultOf({ room }: StateMessage): GameResult | undefined {
  // Reading all the results first would hold up the saving of this one.
  const copied = (tableAt(room.code)?.copied ?? 0) >= (room.board.at(-1)?.number ?? 0);
  return copied ? myResults.value?.find(({ id }) => id === `${room.code}-${room.game}`) : undefined;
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
  const share = <ShareDeal result={byMyself} rules={state.views[0]?.rules ?? {}} />;
  const review = (
    <Button icon="chart" onClick={() => onSheet("review")}>
      {t("review")}
    </Button>
  );
  return (
    <div class="ending">
      <div role="status">{byMyself && <Progress result={byMyself} />}</div>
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
      {alone(state) ? (
        <div class="ending-pair">
          {review}
          {isFixed(state) ? (
            <Button icon="home" onClick={() => go()}>
              {t("go-home")}
            </Button>
          ) : (
            share
          )}
        </div>
      ) : (
        <div class="tiles">
          {review}
          <Button icon="download" onClick={() => saveLastGame({ connection, state })}>
            {t("record-save")}
          </Button>
          <Button icon="hat" onClick={() => onSheet("board")}>
            {t("board")}
          </Button>
          <Button icon="people" onClick={() => onSheet("players")}>
            {t("players")}
          </Button>
        </div>
      )}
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
