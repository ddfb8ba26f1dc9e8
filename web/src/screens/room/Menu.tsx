import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, bound, Choices, Dialog, type IconName } from "../../base/ui";
import { Confirm, type Question } from "../../base/ui/Confirm";
import { setRules } from "../../live/dealing";
import { alone, isHost, nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { dealNext, isFixed } from "../../live/useTable";
import { SPEEDS, type Speed } from "../../protocol";
import { botSpeed } from "../../saved/gameChoices";
import { muted } from "../../saved/settings";
import { giveUpToken, tableAt } from "../../saved/tables";
import { Preferences } from "../preferences/lazy";
import { saveLastGame } from "../replay/record";
import { HouseRules, HowToPlay } from "../rules/lazy";
import { LastGame, NightSheet } from "./lazy";

export type Sheet =
  | "menu"
  | "invite"
  | "players"
  | "table-settings"
  | "board"
  | "rules"
  | "next-rules"
  | "preferences"
  | "review";

type Props = InRoom & { sheet: Sheet; onSheet: (sheet: Sheet | null) => void };

/** The room's menu, or one of the sheets that it leads to. */
export function Menu({ sheet, onSheet, ...here }: Props) {
  const { connection, state } = here;
  const close = () => onSheet(null);
  const next = { rules: state.room.rules, players: Math.max(2, state.room.dealt_in.length) };
  switch (sheet) {
    case "menu":
      return <MainMenu {...here} onSheet={onSheet} />;
    case "preferences":
      return <Preferences onClose={close} />;
    case "review":
      return <LastGame {...here} onClose={close} />;
    case "next-rules":
      return <HowToPlay {...next} onClose={close} />;
    case "rules":
      return (
        <HouseRules
          {...next}
          note={state.room.stage === "playing" ? t("rules-from-next-deal") : undefined}
          onChoose={(rules, name) => connection.socket.send(setRules(rules, name))}
          onClose={close}
        />
      );
    default:
      return <NightSheet {...here} sheet={sheet} onClose={close} />;
  }
}

function MainMenu({ connection, state, onSheet }: Omit<Props, "sheet">) {
  const { room, you } = state;
  const [question, setQuestion] = useState<Question | null>(null);
  const close = () => onSheet(null);
  if (question) return <Confirm {...question} onClose={close} />;

  const host = isHost(state);
  const playing = room.stage === "playing";
  const withOthers = !alone(state);
  const item = (icon: IconName, id: string, onClick: () => void) => (
    <Button icon={icon} onClick={onClick}>
      {t(id)}
    </Button>
  );
  const afterConfirming = (icon: IconName, id: string, act: () => void) =>
    item(icon, id, () => setQuestion({ id, act }));
  const setSpeed = (speed: Speed) => {
    botSpeed.value = speed;
    connection.run({ type: "configure", speed });
  };
  const leaving = {
    id: you.length > 1 ? "leave-all" : "leave",
    name: you.map((id) => nameOf(state, id)).join(", "),
    more: host ? t(tableAt(room.code)?.paired ? "pair-host-leaves" : "owner-leaves") : undefined,
    act: () => connection.leave(),
  };
  const pause = () => {
    close();
    connection.run({ type: room.paused ? "resume" : "pause" });
  };

  return (
    <Dialog title={t("menu")} onClose={close} class="menu">
      {host && (
        <Choices
          label={t("speed")}
          choices={SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
          value={room.settings.speed}
          onChange={setSpeed}
        />
      )}
      <div class="tiles">
        {host &&
          playing &&
          !isFixed(state) &&
          afterConfirming("again", "afresh", () => dealNext({ connection, state }, true))}
        {host &&
          playing &&
          item(room.paused ? "play" : "pause", room.paused ? "resume" : "pause", pause)}
        {item(muted.value ? "mute" : "sound", muted.value ? "unmute" : "mute", () =>
          bound(muted).onChange(!muted.value),
        )}
        {connection.backend.canInvite &&
          !isFixed(state) &&
          item("link", "invite", () => onSheet("invite"))}
        {!isFixed(state) && item("people", "players", () => onSheet("players"))}
        {item("hat", "board", () => onSheet("board"))}
        {host && !isFixed(state) && item("book", "house-rules", () => onSheet("rules"))}
        {host &&
          !isFixed(state) &&
          item("clock", "table-settings", () => onSheet("table-settings"))}
        {item("sliders", "preferences", () => onSheet("preferences"))}
        {room.board.length > 0 &&
          room.stage !== "lobby" &&
          item("chart", "review.last", () => onSheet("review"))}
        {room.board.length > 0 &&
          item("download", "save-record", () => saveLastGame({ connection, state }))}
        {host &&
          playing &&
          withOthers &&
          afterConfirming("flag", "call-game", () => connection.run({ type: "call_game" }))}
        {host &&
          playing &&
          withOthers &&
          afterConfirming("close", "abandon", () => connection.run({ type: "abandon" }))}
        {you.length === 0 && item("person", "take-a-seat", () => giveUpToken(room.code))}
        {state.lost.map((player) => (
          <Button
            key={player}
            icon="undo"
            onClick={() => connection.run({ type: "take_back_seat", player }).then(close)}
          >
            {t("take-seat-back.named", { name: nameOf(state, player) })}
          </Button>
        ))}
        {you.length > 0 && withOthers && item("leave", "leave", () => setQuestion(leaving))}
        {item("home", "go-home", () => go())}
      </div>
    </Dialog>
  );
}
