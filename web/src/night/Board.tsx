import { Hat } from "../art";
import { t } from "../language";
import type { PlayerInfo, StateMessage } from "../protocol";
import { currentPlayers, playerOf } from "../room/people";
import { Portrait } from "./Roster";

/** How often each has lost. They stay in seat order, since a ranking would make a winner. */
export function Losses({ players }: { players: PlayerInfo[] }) {
  return (
    <ul class="company">
      {players.map((player) => (
        <li key={player.id} class={player.hat ? "plate hatted" : "plate"}>
          <Portrait player={player} />
          <span class="plate-words">
            <b dir="auto">{player.name}</b>
            {player.hat && <span class="note">{t("tag.hat")}</span>}
          </span>
          <span class="losses" role="img" aria-label={t("board.losses", { count: player.losses })}>
            {player.losses > 0 && <Hat hat={player.hat ?? "dunce"} />}
            {player.losses}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Board({ state }: { state: StateMessage }) {
  const { board } = state.room;
  if (board.length === 0) return <p>{t("board.empty")}</p>;
  return (
    <>
      <Losses players={currentPlayers(state)} />
      <h3>{t("board.games")}</h3>
      <ol class="results">
        {[...board].reverse().map(({ game, player, name, hat }) => (
          <li key={game}>
            <Hat hat={hat} />
            <span class="note">{t("board.game", { number: game })}</span>
            <b dir="auto">{playerOf(state, player)?.name ?? name}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
