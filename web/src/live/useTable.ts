/** Keeps an open room in step with this device's entry for it, and with the person's choices. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../base/language";
import { toast } from "../base/ui";
import { failureText } from "../connection/Failure";
import type { StateMessage } from "../protocol";
import { catchUp, ignoreFailure } from "../saved/copying";
import { botsToDeal, chooseBots, myRules, rulesUnapplied } from "../saved/gameChoices";
import { me, myFace } from "../saved/people";
import { isOwnTable, resumeAt, tableAt, updateTable } from "../saved/tables";
import { arrange, setRules } from "./dealing";
import { alone, currentPlayers, isHost, playerOf } from "./people";
import type { InRoom } from "./RoomConnection";

function isOwn(state: StateMessage): boolean {
  const table = tableAt(state.room.code);
  return !!table && isOwnTable(table) && alone(state) && isHost(state);
}

/** True in a room for one set game: a daily deal, or a deal from a link. */
export const isFixed = ({ room }: StateMessage) => !!(room.daily ?? room.challenge);

/** The player at this table who is the person now playing on this device. */
function myPlayer(state: StateMessage) {
  const players = tableAt(state.room.code)?.players ?? {};
  return playerOf(
    state,
    state.you.find((id) => players[id] === me.value),
  );
}

/** Deals again from inside the room. The person's own table gets the first screen's bots. */
export async function dealNext({ connection, state }: InRoom, afresh = false): Promise<void> {
  // A game that every person is out of has its results, and so is finished and not dropped.
  if (state.room.can_skip) await connection.run({ type: "skip" });
  if (isOwn(state)) {
    const arranging = arrange(connection.socket, state, await botsToDeal());
    await arranging.catch((failure) => toast(failureText(failure)));
  }
  await connection.run({ type: "start", afresh });
}

export function useTable({ connection, state }: InRoom): void {
  const { room, you, claiming } = state;
  const { code, stage } = room;

  const names = currentPlayers(state).map(({ name }) => name);
  const news = JSON.stringify([
    stage,
    room.game,
    room.board.map(({ number }) => number),
    you,
    names,
  ]);
  const status = connection.socket.status.value;
  useEffect(() => {
    if (status !== "offline") catchUp(code).catch(ignoreFailure);
  }, [news, status]);

  useEffect(() => {
    const earlier = claiming ? {} : { earlier: tableAt(code)?.token };
    updateTable(code, { used: Date.now(), settled: false, ...earlier });
  }, [claiming]);

  const resume = stage === "playing" && you.length > 0;
  useEffect(() => {
    if (!resume) return;
    resumeAt.value = code;
    return () => {
      if (resumeAt.value === code) resumeAt.value = "";
    };
  }, [resume]);

  const bots = currentPlayers(state).flatMap(({ bot }) => bot ?? []);
  const botsBefore = useRef(bots.join());
  useEffect(() => {
    if (bots.join() !== botsBefore.current && bots.length > 0 && isOwn(state)) chooseBots(bots);
    botsBefore.current = bots.join();
  }, [bots.join()]);

  const [player, face] = [myPlayer(state), myFace.value];
  useEffect(() => {
    // If this person has chosen no face, the face that came with the seat stays.
    if (player && player.face !== face && (face || isOwn(state)))
      connection.run({ type: "set_face", player: player.id, face });
  }, [player?.id, face]);

  useEffect(() => {
    if (!rulesUnapplied.value || !isHost(state) || isFixed(state)) return;
    rulesUnapplied.value = false;
    connection
      .run(setRules(myRules.value.rules))
      .then((done) => done && toast(t("rules-at-next-deal")));
  }, []);
}
