import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { IconButton } from "../../base/ui";
import { useTitle } from "../../base/ui/title";
import type { InRoom } from "../../live/RoomConnection";
import { Table } from "../../table";
import { LanguagePicker } from "../front/LanguagePicker";
import { PlayerList, Tallies, useBoard, useInvitation, WaysIn } from "../night";
import { Countdown } from "./Countdown";
import { seating } from "./seating";

/** Only this many fit beside the table, and nobody can scroll a TV. */
const IDIOTS_SHOWN = 5;

/** A night ends while nothing happens, so a TV that is left on has to ask. */
const LOOK_AGAIN_MS = 10 * 60_000;

function useTick(everyMs: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((before) => before + 1), everyMs);
    return () => clearInterval(timer);
  }, []);
  return ticks;
}

/** The layout for a TV. Its token owns no player, so it is never sent a hand. */
export function BigScreen(here: InRoom) {
  const { connection, state } = here;
  const { room, views } = state;
  const { answer } = useInvitation(room.code, [
    connection.socket.connectCount.value,
    room.players.length,
  ]);
  const board = useBoard(here, useTick(LOOK_AGAIN_MS)).answer;
  useTitle(t("big-screen"));
  const waysIn = room.settings.locked ? (
    <p>{t("door.locked")}</p>
  ) : (
    <WaysIn code={room.code} link={answer?.reachable ? answer.links[0] : undefined} />
  );
  const corner = (
    <div class="tv-corner">
      <Countdown {...here} />
      <LanguagePicker />
      {document.fullscreenEnabled && (
        <IconButton icon="screen" label={t("big-screen.full")} onClick={toggleFullScreen} />
      )}
    </div>
  );
  const [view] = views;
  if (!view) {
    return (
      <main class="tv tv-lobby">
        {corner}
        <section class="panel stack">
          <h1>{t(answer?.reachable ? "big-screen.join" : "lobby")}</h1>
          {waysIn}
        </section>
        <section class="stack">
          <h2>{t("players")}</h2>
          <PlayerList state={state} />
        </section>
      </main>
    );
  }
  const idiots = new Set(room.board.map(({ player }) => player).reverse());
  const latestIdiots = [...idiots].slice(0, IDIOTS_SHOWN);
  const tonight =
    board?.tonight.filter(({ player, hats }) => hats && latestIdiots.includes(player)) ?? [];
  const aside = (
    <div class="tv-aside">
      <div class="panel">{waysIn}</div>
      {tonight.length > 0 && (
        <section class="panel stack">
          <h2>{t("board")}</h2>
          <Tallies state={state} tallies={tonight} />
        </section>
      )}
      {corner}
    </div>
  );
  return (
    <main class="tv">
      <h1 class="visually-hidden">{t("big-screen")}</h1>
      <Table
        big
        tips={false}
        view={view}
        players={seating(here)}
        events={connection.events.value}
        aside={aside}
        leftWith={room.left_with}
        paused={room.paused}
      />
    </main>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}
