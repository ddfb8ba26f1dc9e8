import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { levelChoices, myName } from "../gameChoices";
import { t } from "../language";
import { MAX_NAME, type PlayerInfo } from "../protocol";
import { currentPlayers, isHost } from "../room/people";
import type { InRoom } from "../room/RoomConnection";
import { Button, bound, Choices, Dialog, TextField } from "../ui";
import { useAttempt } from "../ui/attempt";
import { Confirm, type Question } from "../ui/Confirm";

type Props = InRoom & { onClose: () => void };

/** What can be done about one player: by the host, or by the device that they play on. */
export function PlayerSheet({
  connection,
  state,
  player,
  onClose,
}: Props & { player: PlayerInfo }) {
  const [question, setQuestion] = useState<Question | null>(null);
  if (question) return <Confirm {...question} onClose={onClose} />;

  const { id, name, bot } = player;
  const host = isHost(state);
  const mine = state.you.includes(id);
  const order = currentPlayers(state).map((other) => other.id);
  const place = order.indexOf(id);
  const shift = (by: number, icon: "up" | "down") => {
    const allowed = order[place + by] !== undefined;
    const players = order.filter((other) => other !== id);
    players.splice(place + by, 0, id);
    const reorder = () => allowed && connection.run({ type: "order", players });
    return (
      <Button icon={icon} aria-disabled={!allowed} onClick={reorder}>
        {t(`seat-order.${icon}`)}
      </Button>
    );
  };
  const rename = async (name: string) => {
    await connection.socket.send({ type: "rename", player: id, name });
    if (state.you.length === 1) myName.value = name;
    onClose();
  };
  const remove = () => connection.run({ type: "remove", player: id });
  const confirm = (message: string, act: () => void) => setQuestion({ id: message, name, act });

  return (
    <Dialog title={name} onClose={onClose}>
      {mine && <NameForm initial={name} action={t("rename")} onName={rename} />}
      {host && bot && (
        <Choices
          label={t("bot-level.one")}
          choices={levelChoices()}
          value={bot}
          onChange={(level) => connection.run({ type: "set_bot", player: id, bot: level })}
        />
      )}
      {host && order.length > 1 && (
        <div class="field">
          <b role="status">{t("seat-order", { place: place + 1, count: order.length })}</b>
          <div class="row">
            {shift(-1, "up")}
            {shift(1, "down")}
          </div>
        </div>
      )}
      {host && !bot && !mine && (
        <Button
          icon="flag"
          onClick={() => connection.run({ type: "make_host", player: id }).then(onClose)}
        >
          {t("make-host")}
        </Button>
      )}
      {mine ? (
        <Button
          kind="danger"
          icon="leave"
          onClick={() => confirm("leave", () => connection.leave(id))}
        >
          {t("leave")}
        </Button>
      ) : (
        host && (
          <Button
            kind="danger"
            icon="close"
            onClick={bot ? remove : () => confirm("remove", remove)}
          >
            {t("remove")}
          </Button>
        )
      )}
    </Dialog>
  );
}

export function AddPerson({ connection, onClose }: Props) {
  const add = (name: string) => connection.socket.send({ type: "add_player", name }).then(onClose);
  return (
    <Dialog title={t("add-person")} onClose={onClose}>
      <p class="note">{t("add-person.note")}</p>
      <NameForm initial="" action={t("add-person.add")} onName={add} />
    </Dialog>
  );
}

function NameForm(props: {
  initial: string;
  action: string;
  onName: (name: string) => Promise<void>;
}) {
  const name = useSignal(props.initial);
  const { busy, problem, attempt } = useAttempt();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => props.onName(name.value));
      }}
    >
      <TextField
        label={t("name")}
        maxLength={MAX_NAME}
        required
        focus={!props.initial}
        {...bound(name)}
      />
      {problem}
      <Button type="submit" kind="gold" aria-disabled={busy}>
        {props.action}
      </Button>
    </form>
  );
}
