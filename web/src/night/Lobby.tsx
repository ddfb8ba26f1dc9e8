import { useState } from "preact/hooks";
import { forget } from "../connection/tickets";
import { LanguageButton } from "../home/Front";
import { t } from "../language";
import { Menu, type Sheet } from "../room/Menu";
import { company, isHost, nameOf } from "../room/people";
import type { InRoom } from "../room/Visit";
import { RulesButton } from "../rules/RulesButton";
import { Button, IconButton } from "../ui";
import { useArrival } from "../ui/arrival";
import { useTitle } from "../ui/title";
import { Invite } from "./Invite";
import { Roster } from "./Roster";

export function Lobby(here: InRoom) {
  const { state } = here;
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const host = isHost(state);
  useTitle(state.room.code);
  const heading = useArrival();
  return (
    <main class={host ? "lobby" : "lobby guest"}>
      <div class="lobby-bar">
        <IconButton icon="menu" label={t("menu")} onClick={() => setSheet("menu")} />
        <h1 ref={heading} tabIndex={-1}>
          {t("lobby")}
        </h1>
        <LanguageButton />
      </div>
      <div class="lobby-panels">
        <section class="panel stack">
          <h2>{t("invite")}</h2>
          <Invite {...here} />
        </section>
        <section class="panel stack">
          <h2>{t("players")}</h2>
          <Roster {...here} />
        </section>
        <div class="row lobby-more">
          {host && (
            <RulesButton kind="felt" preset={state.room.preset} onClick={() => setSheet("rules")} />
          )}
          {host && (
            <Button kind="felt" icon="clock" onClick={() => setSheet("table-settings")}>
              {t("table-settings")}
            </Button>
          )}
          <Button kind="felt" icon="book" onClick={() => setSheet("next-rules")}>
            {t("how-to-play")}
          </Button>
        </div>
      </div>
      <div class="lobby-deal">
        <Deal {...here} />
      </div>
      {sheet && <Menu {...here} sheet={sheet} onSheet={setSheet} />}
    </main>
  );
}

function Deal({ visit, state }: InRoom) {
  const { room, you } = state;
  if (you.length === 0) {
    return (
      <Button kind="gold" big onClick={() => forget(room.code)}>
        {t("take-a-seat")}
      </Button>
    );
  }
  if (!isHost(state)) return <p>{t("host-will-deal", { name: nameOf(state, room.host) })}</p>;
  if (company(state).length < 2) return <p>{t("lobby.too-few")}</p>;
  return (
    <Button kind="gold" big icon="play" onClick={() => visit.ask({ type: "start" })}>
      {t("deal")}
    </Button>
  );
}
