/** Brings a table's entry and its people's results up to date with the room itself. */

import { Failure, isTokenDead } from "../connection/Failure";
import type { OwnGame, OwnGames, Status } from "../protocol";
import { api } from "./api";
import { askToKeepStorage } from "./lasting";
import { choose, people, personCalled } from "./people";
import { correctionEntries, type GameResult, resultEntries } from "./results";
import { type Entry, write } from "./store";
import { isOwnTable, purposeOf, type Table, tableAt, tableEntry, updateTable } from "./tables";

const SHUT_OUT = ["no_room", "bad_token", "removed", "room_damaged"];

const isShutOut = (failure: unknown): failure is Failure =>
  failure instanceof Failure && SHUT_OUT.includes(failure.message);

/**
 * Says who each player is, the first time that they are seen: the person of that name or else, for
 * the first player, the person who came to the table. After that a change of name changes nothing.
 */
function matchPeople({ players, person }: Table, names: Record<string, string>) {
  const matched = { ...players };
  const match = (player: string | undefined, to: string | undefined) => {
    const free = to && !Object.values(matched).includes(to);
    if (player && free && !(player in matched)) matched[player] = to;
  };
  const ids = Object.keys(names).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  for (const id of ids) match(id, personCalled(names[id] ?? "")?.id);
  match(
    ids.find((id) => !(id in matched)),
    person,
  );
  return matched;
}

function entriesFor(table: Table, { game, yours, record }: OwnGame): Entry[] {
  const bySeat = [...game.places].sort((a, b) => a.seat - b.seat);
  return game.places.flatMap(({ player, seat, helped }, index) => {
    const person =
      yours.includes(player) && people.value.find((p) => p.id === table.players[player]);
    if (!person) return [];
    const result: GameResult = {
      id: `${table.key}-${game.game}`,
      at: Math.round(1000 * game.ended),
      players: bySeat.length,
      seat,
      ids: bySeat.map(({ player }) => player),
      names: bySeat.map(({ name }) => name),
      faces: bySeat.map(({ face }) => face),
      bots: bySeat.map(({ level }) => level),
      place: index + 1,
      hat: game.hat,
      deal: game.deal,
      ...(helped && { helped }),
      ...(table.date && { daily: table.date, late: table.late }),
      ...(table.purpose === "challenge" && { challenge: true }),
    };
    return resultEntries(person.id, result, JSON.stringify(record));
  });
}

/** Resolves to true if there was any news. The results and the count are saved together. */
async function copyGames(code: string, token: string, finish: boolean): Promise<boolean> {
  const after = tableAt(code)?.copied;
  const { games, through, finished, daily, struck, names } = await api<OwnGames>(
    `rooms/${code}/games`,
    {
      token,
      after,
      finish,
    },
  );
  const before = tableAt(code);
  const corrections = correctionEntries(code, { struck, names });
  if (!before || (through === after && corrections.length === 0)) return false;
  const own = games.flatMap(({ game, yours }) =>
    game.places.filter((p) => yours.includes(p.player)),
  );
  const players = matchPeople(before, Object.fromEntries(own.map((p) => [p.player, p.name])));
  // The first release dropped a finished daily deal's token, so its status could not be asked.
  const dated = daily && ({ purpose: "daily", date: daily, guessed: false } as const);
  const table = { ...before, ...dated, players, copied: through };
  await write([
    tableEntry(table),
    ...corrections,
    ...games.flatMap((game) => entriesFor(table, game)),
  ]);
  askToKeepStorage();
  if (through < finished) await copyGames(code, token, false);
  return true;
}

/** Resolves to nothing if the room does not let this token in. */
async function askStatus(code: string, token: string): Promise<Status | undefined> {
  try {
    const status = await api<Status>(`rooms/${code}/status`, { token });
    const known = tableAt(code);
    if (known?.token !== token) return;
    const table = { ...known, ...(known.guessed && purposeOf(status)), guessed: false, status };
    // The first screen starts with the bots of a table that it has not seen before.
    if (!known.status?.bots && isOwnTable(table) && status.bots.length > 0)
      choose(table.person, { bots: status.bots });
    updateTable(code, { ...table, players: matchPeople(table, status.you) });
    return status;
  } catch (failure) {
    if (!isShutOut(failure)) throw failure;
    if (isTokenDead(failure) && tableAt(code)?.token === token)
      updateTable(code, { token: undefined, earlier: tableAt(code)?.earlier ?? token });
  }
}

async function catchUpNow(code: string, away: boolean): Promise<Status | undefined> {
  const { token, earlier = token } = tableAt(code) ?? {};
  let status = token ? await askStatus(code, token) : undefined;
  try {
    // A player who has left, or was removed, still has the games that they played.
    const shown = token ?? earlier;
    const copied = shown && (await copyGames(code, shown, away));
    if (copied && token && status?.stage === "playing") status = await askStatus(code, token);
  } catch (failure) {
    if (!isShutOut(failure)) throw failure;
  }
  const table = tableAt(code);
  const forOne = table?.purpose !== "others" && status?.solo;
  const settled = away && !!((table?.onDevice && !table.paired) || forOne || !table?.token);
  if (table?.settled !== settled) updateTable(code, { settled });
  return status;
}

const latest = new Map<string, Promise<unknown>>();

/**
 * Copies the room's new games, and resolves to its status. Copying twice changes nothing. With
 * `away`, nobody here is watching, so a game that has only bots left in it is finished first.
 * Throws a `Failure` if the room cannot be reached.
 */
export function catchUp(code: string, { away = false } = {}): Promise<Status | undefined> {
  const run = () => catchUpNow(code, away);
  const next = Promise.resolve(latest.get(code)).then(run, run);
  latest.set(code, next);
  return next;
}

/** For work in the background. What cannot be reached now is copied at the next meeting. */
export function ignoreFailure(failure: unknown): void {
  if (!(failure instanceof Failure)) throw failure;
}
