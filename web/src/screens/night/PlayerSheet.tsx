import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, bound, Choices, Dialog, Switch, submit, TextField, toast } from "../../base/ui";
import { Confirm, type Question } from "../../base/ui/Confirm";
import { useAttempt } from "../../connection/attempt";
import { Failure } from "../../connection/Failure";
import type { CommandBody } from "../../connection/RoomSocket";
import { currentPlayers, isHost } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { MAX_NAME, type PlayerInfo } from "../../protocol";
import { levelChoices } from "../../saved/gameChoices";
import { me, myName, people, sameName } from "../../saved/people";
import { tableAt } from "../../saved/tables";
import { MakeSeatLink } from "./SeatLink";

type Props = InRoom & { onClose: () => void };

/** Throws a `Failure`, because the service would put a number after the name and say nothing. */
function refuseIfTaken(name: string, others: { name: string }[]): void {
  const holder = others.find((other) => sameName(other.name, name));
  if (holder) throw new Failure({ code: "name_taken", args: { name: holder.name } });
}

/** The actions on one player that are open to the host, or to that player's own device. */
export function PlayerSheet({
  connection,
  state,
  player,
  onClose,
}: Props & { player: PlayerInfo }) {
  const [question, setQuestion] = useState<Question | null>(null);
  const [moving, setMoving] = useState(false);
  if (question) return <Confirm {...question} onClose={onClose} />;
  if (moving) return <MakeSeatLink state={state} player={player} onClose={onClose} />;

  const { id, name, bot } = player;
  const host = isHost(state);
  const mine = state.you.includes(id);
  const mayRename = host || (mine && !state.room.settings.names_frozen);
  const order = currentPlayers(state).map((other) => other.id);
  const index = order.indexOf(id);
  const shift = (by: number, icon: "up" | "down") => {
    const allowed = order[index + by] !== undefined;
    const players = order.filter((other) => other !== id);
    players.splice(index + by, 0, id);
    const reorder = () => allowed && connection.run({ type: "order", players });
    return (
      <Button icon={icon} aria-disabled={!allowed} onClick={reorder}>
        {t(`seat-order.${icon}`)}
      </Button>
    );
  };
  const rename = async (name: string) => {
    const isMe = mine && state.you.length === 1;
    const atTable = currentPlayers(state).filter((other) => !other.bot && other.id !== id);
    const onDevice = people.value.filter((other) => isMe && other.id !== me.value);
    refuseIfTaken(name, [...atTable, ...onDevice]);
    await connection.socket.send({ type: "rename", player: id, name });
    if (isMe) myName.value = name;
    onClose();
  };
  const remove = (keep_out: boolean) => connection.run({ type: "remove", player: id, keep_out });
  const makeHost = () => connection.run({ type: "make_host", player: id }).then(onClose);
  const confirm = (message: string, act: () => void) => setQuestion({ id: message, name, act });

  return (
    <Dialog title={name} onClose={onClose}>
      {mayRename && !bot && <NameForm initial={name} action={t("rename")} onName={rename} />}
      {(mine || host) && (
        <Switch
          label={t("sit-out")}
          note={t("sit-out.note")}
          value={player.sitting_out}
          onChange={(out) => connection.run({ type: "sit_out", player: id, out })}
        />
      )}
      {host && bot && (
        <Choices
          label={t("bot-level")}
          choices={levelChoices()}
          value={bot}
          onChange={(level) => connection.run({ type: "set_bot", player: id, bot: level })}
        />
      )}
      {host && order.length > 1 && (
        <div class="field">
          <b role="status">{t("seat-order", { place: index + 1, count: order.length })}</b>
          <div class="row">
            {shift(-1, "up")}
            {shift(1, "down")}
          </div>
        </div>
      )}
      {host && !bot && !mine && connection.backend.hasAddress && (
        <Button icon="flag" onClick={() => confirm("make-host", makeHost)}>
          {t("make-host")}
        </Button>
      )}
      {mine && connection.backend.hasAddress && (
        <Button icon="link" onClick={() => setMoving(true)}>
          {t("seat-link")}
        </Button>
      )}
      {mine ? (
        <Button
          kind="danger"
          icon="leave"
          onClick={() =>
            setQuestion({
              id: "leave",
              name,
              more: id === state.room.host ? t("owner-leaves") : undefined,
              act: () => connection.leave(id),
            })
          }
        >
          {t("leave")}
        </Button>
      ) : (
        host && (
          <div class="row">
            <Button
              kind="danger"
              icon="close"
              onClick={() => (bot ? remove(false) : confirm("remove", () => remove(false)))}
            >
              {t("remove")}
            </Button>
            {!bot && (
              <Button kind="danger" onClick={() => confirm("keep-out", () => remove(true))}>
                {t("keep-out")}
              </Button>
            )}
          </div>
        )
      )}
    </Dialog>
  );
}

export function AddPerson({ connection, state, onClose }: Props) {
  const { problem, attempt } = useAttempt();
  const seated = currentPlayers(state);
  const here = state.you.map((id) => tableAt(state.room.code)?.players[id]);
  const others = people.value.filter(
    ({ id, name }) => name && !here.includes(id) && !seated.some((p) => sameName(p.name, name)),
  );
  const absent = seated.filter(({ id, away }) => away && id !== state.room.host);
  const ask = async (command: CommandBody) => {
    const { result } = await connection.socket.send(command);
    const player = "player" in command ? command.player : result?.player;
    if (!connection.state.peek()?.you.includes(String(player))) toast(t("claim-waiting"));
    onClose();
  };
  // To type the name of someone whose phone has died is to ask for their seat, and not for a twin.
  const add = (name: string) => {
    const player = absent.find((each) => sameName(each.name, name))?.id;
    if (!player) refuseIfTaken(name, seated);
    return ask(player ? { type: "claim_seat", player } : { type: "add_player", name });
  };
  return (
    <Dialog title={t("add-person")} onClose={onClose}>
      <p class="note">{t("add-person.note")}</p>
      {others.length + absent.length > 0 && (
        <div class="row">
          {[...absent, ...others].map(({ id, name }) => (
            <Button key={id} icon="person" onClick={() => attempt(() => add(name))}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      {problem}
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
    <form class="stack" onSubmit={submit(() => attempt(() => props.onName(name.value)))}>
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
