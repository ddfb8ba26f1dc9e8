import { useState } from "preact/hooks";
import { Hat } from "../../base/art";
import { language, t } from "../../base/language";
import { Button, Choices, Icon, IconButton } from "../../base/ui";
import { Confirm } from "../../base/ui/Confirm";
import { download } from "../../base/ui/download";
import { Problem, useAttempt } from "../../connection/attempt";
import { useAnswer } from "../../connection/useAnswer";
import { isHost, listNames, playerOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { isFixed } from "../../live/useTable";
import type {
  Board as BoardData,
  FinishedGame,
  RoomInfo,
  StateMessage,
  Tally,
} from "../../protocol";
import { api } from "../../saved/api";
import { tokenOf } from "../../saved/tables";
import { Portrait } from "./Roster";

const DAY_MS = 24 * 3600 * 1000;
/** The most games that the room sends at a time. */
const PAGE = 50;
const SPANS = ["tonight", "all_time"] as const;

/** Not every browser has the Welsh names of months. */
const dateInFigures = (ms: number) => new Date(ms).toLocaleDateString(navigator.language);

async function askForBoard({ connection }: InRoom, before?: number): Promise<BoardData> {
  const { result } = await connection.socket.send({ type: "history", before });
  return result as unknown as BoardData;
}

/** Asks again whenever a game ends or is struck, a name changes, or `tick` changes. */
export function useBoard(here: InRoom, tick = 0) {
  const { game, board, players } = here.state.room;
  const subject = [tick, game, board.map(({ number }) => number), players.map(({ name }) => name)];
  return useAnswer(() => askForBoard(here), JSON.stringify(subject));
}

/**
 * Shows each player's hats and games. They stay in seat order, as a ranking would make a winner.
 */
export function Tallies({ state, tallies }: { state: StateMessage; tallies: Tally[] }) {
  return (
    <ul class="company">
      {tallies.map(({ player: id, name, hats, games, hat }) => {
        const player = playerOf(state, id);
        const wearing = player?.hat;
        return (
          <li key={id} class={wearing ? "plate hatted" : "plate"}>
            <Portrait player={player ?? { face: null, colour: 0, hat: null, away: true }} />
            <span class="plate-words">
              <b dir="auto">{name}</b>
              <span class="note">{t("board.tally", { hats, games })}</span>
            </span>
            <span class="losses" aria-hidden="true">
              {hat && <Hat hat={hat} />}
              {hats}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Board(here: InRoom) {
  const { connection, state } = here;
  const { answer, failure } = useBoard(here);
  const [chosen, setChosen] = useState<(typeof SPANS)[number]>();
  const [older, setOlder] = useState<FinishedGame[]>([]);
  const [striking, setStriking] = useState<FinishedGame>();
  const { problem, attempt } = useAttempt();
  if (!answer) return failure ? <Problem failure={failure} /> : <div class="invite-space" />;
  if (answer.games.length === 0) return <p>{t("board.empty")}</p>;

  const span = chosen ?? (answer.tonight.length ? "tonight" : "all_time");
  const games = [...answer.games, ...older];
  const oldest = games[games.length - 1]?.number ?? 1;
  const showOlder = async () => setOlder([...older, ...(await askForBoard(here, oldest)).games]);
  const mayStrike = ({ number }: FinishedGame) =>
    isHost(state) && !isFixed(state) && state.room.board.some((line) => line.number === number);
  const replay = (game: FinishedGame) => {
    connection.replaying.value = game;
  };
  return (
    <>
      <Choices
        label={t("board.span")}
        choices={SPANS.map((value) => ({ value, label: t(`board.${value}`) }))}
        value={span}
        onChange={setChosen}
      />
      {answer[span].length ? (
        <Tallies state={state} tallies={answer[span]} />
      ) : (
        <p>{t("board.empty")}</p>
      )}
      <h3>{t("board.games")}</h3>
      <ol class="results">
        {games.map((game) => (
          <li key={game.number}>
            <GameLine game={game} onOpen={() => replay(game)} />
            {mayStrike(game) && (
              <IconButton
                icon="close"
                label={t("strike.which", { number: game.number })}
                onClick={() => setStriking(game)}
              />
            )}
          </li>
        ))}
      </ol>
      {problem}
      <div class="row">
        {oldest > 1 && games.length >= PAGE && (
          <Button onClick={() => attempt(showOlder)}>{t("board.older")}</Button>
        )}
        {connection.backend.hasAddress && (
          <Button icon="download" onClick={() => attempt(() => exportBoard(state.room.code))}>
            {t("export")}
          </Button>
        )}
      </div>
      <KeptFor room={state.room} />
      {striking && (
        <Confirm
          id="strike"
          name={striking.places.at(-1)?.name ?? ""}
          act={() => connection.run({ type: "strike", number: striking.number })}
          onClose={() => setStriking(undefined)}
        />
      )}
    </>
  );
}

function GameLine({ game, onOpen }: { game: FinishedGame; onOpen: () => void }) {
  const { number, ended, places, hat } = game;
  const out = listNames(places.slice(0, -1));
  return (
    <button type="button" class="plate" onClick={onOpen}>
      <Hat hat={hat} />
      <span class="plate-words">
        <b dir="auto">{places[places.length - 1]?.name}</b>
        <span class="note">{t("board.game", { number, date: dateInFigures(ended * 1000) })}</span>
        <span class="note">{t("board.order", { names: out })}</span>
      </span>
      <Icon name="play" />
    </button>
  );
}

async function exportBoard(code: string): Promise<void> {
  const { xlsx } = await api<{ xlsx: string }>(`rooms/${code}/export`, {
    token: tokenOf(code),
    language: language.peek(),
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    minutes_east: -new Date().getTimezoneOffset(),
  });
  download(
    `idiot-${code}.xlsx`,
    Uint8Array.from(atob(xlsx), (byte) => byte.charCodeAt(0)),
  );
}

/** Says when a shared server will delete the room, unless somebody plays in it first. */
export function KeptFor({ room: { idle_days: days } }: { room: RoomInfo }) {
  if (days === null) return null;
  return (
    <p class="note">{t("kept-for", { days, date: dateInFigures(Date.now() + days * DAY_MS) })}</p>
  );
}
