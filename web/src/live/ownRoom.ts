/** The room where this device plays against bots. It is reused, so that its hats carry on. */

import { useEffect } from "preact/hooks";
import { backendFor } from "#backends";
import { t } from "../base/language";
import { toast } from "../base/ui";
import { Failure, failureText } from "../connection/Failure";
import { RoomSocket } from "../connection/RoomSocket";
import type { StateMessage } from "../protocol";
import { botCount, botLevel, myFace, myName, myRules } from "../saved/gameChoices";
import { ownRoom, unapplied } from "../saved/tables";
import { alone, currentPlayers, isHost, playerOf } from "./people";
import type { InRoom } from "./RoomConnection";
import { useResultKept } from "./useResultKept";

const DEAL_TIMEOUT_MS = 20_000;

const isOwn = (state: StateMessage) => alone(state) && isHost(state) && !state.room.daily;

/** Makes the room's bots match the first screen's choice, and sets `rules` if they are given. */
async function arrange(socket: RoomSocket, state: StateMessage, rules?: object): Promise<void> {
  const [count, bot] = [botCount.value, botLevel.value];
  const bots = currentPlayers(state).filter((player) => player.bot);
  // Rules are checked against the number of players, so they are set while that is smallest.
  for (const { id } of bots.slice(count)) await socket.send({ type: "remove", player: id });
  if (rules) await socket.send({ type: "set_rules", rules: { ...rules } });
  for (const player of bots.slice(0, count)) {
    if (player.bot !== bot) await socket.send({ type: "set_bot", player: player.id, bot });
  }
  for (let seated = bots.length; seated < count; seated++)
    await socket.send({ type: "add_bot", bot });
  unapplied.value = { rules: unapplied.value.rules && !rules, bots: false };
}

/**
 * Deals the first screen's game in a room that this device already has. Resolves to false if the
 * room is gone, or other people have joined it.
 */
export async function dealAt(code: string, token: string): Promise<boolean> {
  let socket!: RoomSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const state = await new Promise<StateMessage | undefined>((resolve, reject) => {
      socket = new RoomSocket(backendFor({ room: code }), code, token, {
        onMessage: (message) => message.type === "state" && resolve(message),
        onRefused: () => resolve(undefined),
      });
      // The socket would try for ever, and deal long after the player had given up.
      timer = setTimeout(() => {
        reject(new Failure());
        socket.close();
      }, DEAL_TIMEOUT_MS);
    });
    if (!state || !isOwn(state)) return false;
    const [me, name] = [playerOf(state, state.you[0]), myName.value.trim()];
    if (me && name && name !== me.name) await socket.send({ type: "rename", player: me.id, name });
    await arrange(socket, state, myRules.value.rules);
    await socket.send({ type: "start", afresh: true });
    return true;
  } finally {
    clearTimeout(timer);
    socket.close();
  }
}

/** Deals again from inside the room, with any bots chosen on the first screen since. */
export async function dealNext({ connection, state }: InRoom, afresh = false): Promise<void> {
  if (unapplied.value.bots && isOwn(state)) {
    await arrange(connection.socket, state).catch((failure) => toast(failureText(failure)));
  }
  await connection.run({ type: "start", afresh });
}

/** Applies this device's face and newly chosen rules to a room, and saves the room's results. */
export function useOwnRoom(here: InRoom): void {
  const { connection, state } = here;
  const { room, you } = state;
  useResultKept(here);

  const own = isOwn(state) && room.stage !== "lobby";
  useEffect(() => {
    if (own) ownRoom.value = room.code;
    else if (ownRoom.value === room.code && !isOwn(state)) ownRoom.value = "";
  }, [own]);

  const me = playerOf(state, you[0]);
  const face = myFace.value;
  useEffect(() => {
    // A device that has chosen no face keeps the one that came with the seat.
    if (me && me.face !== face && (face || isOwn(state)))
      connection.run({ type: "set_face", player: me.id, face });
  }, [me?.id, face]);

  useEffect(() => {
    if (!unapplied.value.rules || !isHost(state) || room.daily) return;
    unapplied.value = { ...unapplied.value, rules: false };
    connection
      .run({ type: "set_rules", rules: { ...myRules.value.rules } })
      .then((done) => done && toast(t("rules-at-next-deal")));
  }, []);
}
