import { useState } from "preact/hooks";
import { Face } from "../../base/art";
import { hasMessage, t } from "../../base/language";
import { Button, Fold, Icon } from "../../base/ui";
import { currentPlayers, isHost, people } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { MAX_PLAYERS, type PlayerInfo, type StateMessage } from "../../protocol";
import { nextBot } from "../../saved/gameChoices";
import { AddPerson, PlayerSheet } from "./PlayerSheet";

export function Portrait({
  player,
}: {
  player: Pick<PlayerInfo, "face" | "colour" | "hat" | "away">;
}) {
  return (
    <span class={`portrait ${player.away ? "away" : ""} ${player.hat ? "hatted" : ""}`}>
      <Face face={player.face} seed={String(player.colour)} hat={player.hat} />
    </span>
  );
}

function tags({ room, you }: StateMessage, player: PlayerInfo): string[] {
  const level = `level-${player.bot}`;
  return [
    player.bot && t("tag.bot", { level: hasMessage(level) ? t(level) : player.bot }),
    player.id === room.host && t("tag.host"),
    you.includes(player.id) && t(you.length > 1 ? "tag.here" : "tag.you"),
    player.away && t("tag.away"),
    player.hat && t("tag.hat"),
    player.sitting_out && t("tag.sitting-out"),
    room.stage === "playing" &&
      (player.seat === null || (player.stand_in && !player.away)) &&
      room.dealt_in.includes(player.id) &&
      t("tag.next-deal"),
  ].filter((tag): tag is string => Boolean(tag));
}

/** Everyone in the order of the next deal. With `onOpen`, those that you may change are buttons. */
export function PlayerList(props: { state: StateMessage; onOpen?: (id: string) => void }) {
  const { state, onOpen } = props;
  return (
    <ol class="company">
      {currentPlayers(state).map((player) => {
        const plate = (
          <>
            <Portrait player={player} />
            <span class="plate-words">
              <b dir="auto">{player.name}</b>
              <span class="note">{tags(state, player).join(" · ")}</span>
            </span>
          </>
        );
        return (
          <li key={player.id}>
            {onOpen && (isHost(state) || state.you.includes(player.id)) ? (
              <button
                type="button"
                class="plate"
                aria-haspopup="dialog"
                onClick={() => onOpen(player.id)}
              >
                {plate}
                <Icon name="more" />
              </button>
            ) : (
              <div class="plate">{plate}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Roster(here: InRoom) {
  const { connection, state } = here;
  const [opened, setOpened] = useState("");
  const [adding, setAdding] = useState(false);
  const player = currentPlayers(state).find(({ id }) => id === opened);
  const local = !connection.backend.canInvite;
  const space = currentPlayers(state).length < MAX_PLAYERS;
  return (
    <div class="stack">
      <PlayerList state={state} onOpen={setOpened} />
      {space && state.you.length > 0 && (
        <div class="row">
          {isHost(state) && (
            <Button icon="bot" onClick={() => connection.run({ type: "add_bot", bot: nextBot() })}>
              {t("add-bot")}
            </Button>
          )}
          <Button
            kind={local && people(state).length < 2 ? "gold" : "paper"}
            icon="person"
            onClick={() => setAdding(true)}
          >
            {t(local ? "add-person.add" : "add-person")}
          </Button>
        </div>
      )}
      {state.room.watchers > 0 && (
        <p class="note">{t("watchers", { count: state.room.watchers })}</p>
      )}
      {isHost(state) && state.room.removed.length > 0 && (
        <Fold title={t("let-back.title")}>
          {state.room.removed.map(({ id, name }) => (
            <Button
              key={id}
              icon="person"
              onClick={() => connection.run({ type: "let_back", player: id })}
            >
              {t("let-back", { name })}
            </Button>
          ))}
        </Fold>
      )}
      {player && <PlayerSheet {...here} player={player} onClose={() => setOpened("")} />}
      {adding && <AddPerson {...here} onClose={() => setAdding(false)} />}
    </div>
  );
}
