import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, Dialog } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import { dealAlone, type GameAlone, ownTable } from "../../live/dealing";
import type { Table } from "../../saved/tables";

/** `play` deals at the person's own table, but asks first if a game is going on there. */
export function usePlayAlone() {
  const { busy, problem, attempt } = useAttempt();
  const [asking, setAsking] = useState<{ game: GameAlone; table: Table }>();
  const play = (wanted: GameAlone | (() => Promise<GameAlone>)) =>
    attempt(async () => {
      // Asking the table may finish a game there, and so change who is next on the ladder.
      const table = await ownTable();
      const game = typeof wanted === "function" ? await wanted() : wanted;
      if (table?.status?.stage === "playing") setAsking({ game, table });
      else await dealAlone(game, table);
    });
  const close = () => setAsking(undefined);
  const question = asking && (
    <Dialog title={t("unfinished")} onClose={close}>
      <Button kind="gold" big icon="play" data-autofocus onClick={() => go(asking.table.key)}>
        {t("unfinished.carry-on")}
      </Button>
      <p class="note">{t("unfinished.note")}</p>
      <Button
        icon="again"
        onClick={() => {
          close();
          attempt(() => dealAlone(asking.game, asking.table));
        }}
      >
        {t("unfinished.deal")}
      </Button>
    </Dialog>
  );
  return { play, question, busy, problem, attempt };
}
