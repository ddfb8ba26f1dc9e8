import { useState } from "preact/hooks";
import { GameNightNote } from "#site";
import { t } from "../../base/language";
import { Button, IconButton } from "../../base/ui";
import { useTitle } from "../../base/ui/title";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { isHost } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { giveUpToken } from "../../saved/tables";
import { LanguagePicker } from "../front/LanguagePicker";
import { Invite, Roster } from "../night";
import { RulesButton } from "../rules/RulesButton";
import { Deal } from "./Deal";
import { Menu, type Sheet } from "./Menu";

export function Lobby(here: InRoom) {
  const { state } = here;
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const host = isHost(state);
  const { canInvite, hasAddress } = here.connection.backend;
  const local = !canInvite;
  const title = t(local ? "lobby.on-device" : "lobby");
  useTitle(hasAddress ? state.room.code : title);
  const heading = useHeadingFocus();
  return (
    <main class={host ? "lobby" : "lobby guest"}>
      <div class="lobby-bar">
        <IconButton icon="menu" label={t("menu")} onClick={() => setSheet("menu")} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <LanguagePicker />
      </div>
      <div class={local ? "lobby-panels single" : "lobby-panels"}>
        {!local && (
          <section class="panel stack">
            <h2>{t("invite")}</h2>
            <Invite {...here} />
          </section>
        )}
        <section class="panel stack">
          <h2>{t("players")}</h2>
          <Roster {...here} />
          {local && <GameNightNote />}
        </section>
        <div class="row lobby-more">
          {host && (
            <RulesButton
              kind="felt"
              preset={state.room.preset}
              rules={state.room.rules}
              onClick={() => setSheet("rules")}
            />
          )}
          {host && (
            <Button kind="felt" icon="clock" onClick={() => setSheet("table-settings")}>
              {t("table-settings")}
            </Button>
          )}
          {state.room.board.length > 0 && (
            <Button kind="felt" icon="hat" onClick={() => setSheet("board")}>
              {t("board")}
            </Button>
          )}
          <Button kind="felt" icon="book" onClick={() => setSheet("next-rules")}>
            {t("how-to-play")}
          </Button>
        </div>
      </div>
      <div class="lobby-deal">
        <Foot {...here} />
      </div>
      {sheet && <Menu {...here} sheet={sheet} onSheet={setSheet} />}
    </main>
  );
}

function Foot({ connection, state }: InRoom) {
  const { room, you } = state;
  if (you.length === 0) {
    return (
      <Button kind="gold" big onClick={() => giveUpToken(room.code)}>
        {t("take-a-seat")}
      </Button>
    );
  }
  const deal = () => connection.run({ type: "start" });
  return <Deal {...{ connection, state }} label="deal" icon="play" onDeal={deal} />;
}
