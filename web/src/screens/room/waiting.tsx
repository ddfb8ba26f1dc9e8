/** The screens for a device that is waiting for a seat or for its connection. */

import { useEffect, useState } from "preact/hooks";
import { refusalText, t } from "../../base/language";
import { Button, Icon } from "../../base/ui";
import type { RoomSocket } from "../../connection/RoomSocket";
import { nameOf, people } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { Front } from "../front/Front";

/** A connection that returns within this time shows no warning. */
const OFFLINE_GRACE_MS = 1200;

export function Claiming({ connection, state }: InRoom) {
  const { room } = state;
  const present = people(state).filter(({ away }) => !away);
  const answerable = present.some(({ id }) => id === room.host);
  const name = nameOf(state, state.claiming);
  const note = answerable
    ? name
      ? "claim-waiting.note"
      : "claim-waiting.name"
    : "claim-unanswerable.note";
  return (
    <Front>
      <div class="panel stack">
        <h2>{t(answerable ? "claim-waiting" : "claim-unanswerable")}</h2>
        <p role="status">{t(note, { name })}</p>
        <Button onClick={() => connection.run({ type: "withdraw_claim" })}>{t("cancel")}</Button>
      </div>
    </Front>
  );
}

export function Offline({ socket }: { socket: RoomSocket }) {
  const [status, refusal] = [socket.status.value, socket.turnedAway.value];
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (status === "online") return setShown(false);
    const timer = setTimeout(() => setShown(true), OFFLINE_GRACE_MS);
    return () => clearTimeout(timer);
  }, [status]);
  return (
    <div class="offline" role="alert">
      {shown && status !== "online" && (
        <p>
          <Icon name="again" />
          {refusal ? refusalText(refusal) : t(status)}
        </p>
      )}
    </div>
  );
}
