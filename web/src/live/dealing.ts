/** Starting a game from outside a room: at a table that this person has, or else at a new one. */

import { backendFor } from "#backends";
import type { Challenge } from "../base/challengeQuery";
import { today } from "../base/dates";
import { t } from "../base/language";
import { go } from "../base/route";
import type { Use } from "../connection/Backend";
import { Failure } from "../connection/Failure";
import { RoomSocket } from "../connection/RoomSocket";
import type { Level, StateMessage } from "../protocol";
import { admit } from "../saved/api";
import { catchUp } from "../saved/copying";
import { botSpeed, myRules, rulesUnapplied } from "../saved/gameChoices";
import { keptAs } from "../saved/keptRules";
import { me, myFace, myName } from "../saved/people";
import { isOwnTable, myTables, type Purpose, type Table } from "../saved/tables";
import { currentPlayers, playerOf } from "./people";

const DEAL_TIMEOUT_MS = 20_000;

export interface GameAlone {
  bots: Level[];
  rules: object;
}

export const setRules = (rules: object, name = keptAs(rules)?.name) =>
  ({ type: "set_rules", rules: { ...rules }, name }) as const;

async function openRoom(purpose: Purpose, use: Use, wanted: object): Promise<void> {
  const name = myName.value.trim() || t("default-name");
  const body = { name, face: myFace.value, settings: { speed: botSpeed.value }, ...wanted };
  go(await admit("rooms", body, purpose, use));
}

const withName = (rules: object) => ({ rules, rules_name: keptAs(rules)?.name });

/** This person's latest table that fits, among those that the backend for `use` serves. */
function findTable(use: Use, fits: (table: Table) => boolean): Table | undefined {
  const served = (table: Table) => backendFor({ room: table.key }) === backendFor(use);
  return myTables.value.find(
    (table) => table.token && table.person === me.value && served(table) && fits(table),
  );
}

/** As `findTable`, but the room is asked too, as it may have changed or gone. */
async function askForTable(use: Use, fits: (table: Table) => boolean): Promise<Table | undefined> {
  const table = findTable(use, fits);
  const status = table && (await catchUp(table.key, { away: true }));
  return table && status && fits({ ...table, status }) ? { ...table, status } : undefined;
}

export const ownTable = () => askForTable("one-device", isOwnTable);

/** Opens a socket for as long as `work` takes. */
async function atTable(
  { key, token = "" }: Table,
  work: (socket: RoomSocket, state: StateMessage) => Promise<void>,
): Promise<void> {
  let socket!: RoomSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const state = await new Promise<StateMessage>((resolve, reject) => {
      socket = new RoomSocket(backendFor({ room: key }), key, token, {
        onMessage: (message) => message.type === "state" && resolve(message),
        onRefused: reject,
      });
      // Without a timeout the socket would retry for ever, and deal after the player had given up.
      timer = setTimeout(() => {
        reject(new Failure());
        socket.close();
      }, DEAL_TIMEOUT_MS);
    });
    const [player, name, face] = [playerOf(state, state.you[0]), myName.value.trim(), myFace.value];
    if (player && name && name !== player.name)
      await socket.send({ type: "rename", player: player.id, name });
    if (player && face !== player.face)
      await socket.send({ type: "set_face", player: player.id, face });
    await work(socket, state);
  } finally {
    clearTimeout(timer);
    socket.close();
  }
}

/**
 * Seats these bots, keeping those that are there already. Another level is another character, who
 * must not get the last one's hats. With `rules`, it sets those too.
 */
export async function arrange(
  socket: RoomSocket,
  state: StateMessage,
  bots: Level[],
  rules?: object,
): Promise<void> {
  const lacking = [...bots];
  const unwanted = currentPlayers(state).filter(({ bot }) => {
    if (!bot || !lacking.includes(bot)) return !!bot;
    lacking.splice(lacking.indexOf(bot), 1);
    return false;
  });
  // Rules are checked against the number of players, so they are set while that is smallest.
  for (const { id } of unwanted) await socket.send({ type: "remove", player: id });
  if (rules) await socket.send(setRules(rules));
  for (const bot of lacking) await socket.send({ type: "add_bot", bot });
}

/** Deals at `table`, which keeps its hats and its board, or else at a new one. */
export async function dealAlone({ bots, rules }: GameAlone, table?: Table): Promise<void> {
  if (rules === myRules.value.rules) rulesUnapplied.value = false;
  if (!table) return openRoom({ purpose: "alone" }, "one-device", { bots, ...withName(rules) });
  await atTable(table, async (socket, state) => {
    await arrange(socket, state, bots, rules);
    await socket.send({ type: "start", afresh: true });
  });
  go(table.key);
}

const isEmpty = ({ purpose, status }: Table) =>
  purpose === "others" && status?.dealt === 0 && !!status.solo && status.names.length === 1;

/** People can share this device, meet on a server, or pair their phones with this one. */
export type Gathering = "one-device" | "friends" | "phones";

/** Opens a table for several people. */
export async function gather(use: Gathering): Promise<void> {
  const { rules } = myRules.value;
  const table = await askForTable(use, isEmpty);
  rulesUnapplied.value = false;
  const paired = use === "phones" || undefined;
  if (!table) return openRoom({ purpose: "others", paired }, use, withName(rules));
  await atTable(table, async (socket) => void (await socket.send(setRules(rules))));
  go(table.key);
}

/** The table where this person has begun a date's deal. There is only one try. */
export const dailyTable = (date: string) => myTables.value.find((table) => table.date === date);

export async function playDaily(date: string): Promise<void> {
  const table = dailyTable(date);
  if (table) return go(table.key);
  await openRoom({ purpose: "daily", date, late: date < today() }, "one-device", { daily: date });
}

export const challengeTable = (query: string) =>
  myTables.value.find(({ challenge, status }) => challenge === query && status?.stage !== "over");

export async function playChallenge(query: string, challenge: Challenge): Promise<void> {
  const table = challengeTable(query);
  if (table) return go(table.key);
  const { deal, seat, bots, rules, rulesName } = challenge;
  const wanted = { deal, seat, bots, rules, rules_name: rulesName || undefined };
  await openRoom({ purpose: "challenge", challenge: query }, "one-device", wanted);
}
