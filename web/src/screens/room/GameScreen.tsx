import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, IconButton } from "../../base/ui";
import { Confirm } from "../../base/ui/Confirm";
import { useTitle } from "../../base/ui/title";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import type { CommandBody } from "../../connection/RoomSocket";
import { alone, currentPlayers, listNames, may, mustChoose, playerOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import { dealNext, isFixed } from "../../live/useTable";
import type { MoveData } from "../../protocol";
import { Table } from "../../table";
import { useHint } from "../coach/useHint";
import { HowToPlay } from "../rules/lazy";
import { Countdown } from "./Countdown";
import { Ending } from "./Ending";
import { Menu, type Sheet } from "./Menu";
import { Bell, SeatActions } from "./Nudge";
import { PassDevice } from "./PassDevice";
import { Reactions } from "./Reactions";
import { seating } from "./seating";
import { UndoAmongPeople } from "./UndoAmongPeople";
import { LookAtCards, useHolder } from "./useHolder";
import { useJumpIn } from "./useJumpIn";
import { useOpensWith } from "./useOpensWith";
import { useTurnLink } from "./useTurnLink";
import { useOnlyMove, useVibration } from "./useTurnSettings";

type Opened = Sheet | "help" | null;

/** The table, or the replay of the last game while that is open. */
export function GameScreen(here: InRoom) {
  const [sheet, setSheet] = useState<Opened>(null);
  useTitle(!here.state.room.paused && mustChoose(here.state) ? t("title-your-turn") : "");
  useVibration(here);
  if (sheet === "review") return <Menu {...here} sheet={sheet} onSheet={setSheet} />;
  return <AtTable {...here} sheet={sheet} setSheet={setSheet} />;
}

/** The table, with the few buttons that go round it. */
function AtTable({
  sheet,
  setSheet,
  ...here
}: InRoom & { sheet: Opened; setSheet: (sheet: Opened) => void }) {
  const { connection, state } = here;
  const { room, step } = state;
  const holder = useHolder(state);
  const { view, next } = holder;
  const jumpIn = useJumpIn(here, holder.shared && !holder.open);
  const opening = useOpensWith(state, view);
  const turnLink = useTurnLink(state);
  const heading = useHeadingFocus();
  const command = ({ kind, text }: MoveData): CommandBody => ({
    type: "move",
    step,
    move: text,
    seat: view?.seat,
    opens_with: kind === "ready" ? opening?.rank : undefined,
  });
  const hint = useHint(here, view, (move) => connection.run(command(move)));
  useOnlyMove(here, view);
  if (!view) return null;

  const solo = alone(state);
  const networked = !solo && connection.backend.canInvite;
  const rewind = (type: "undo" | "redo", possible: boolean) => (
    <IconButton
      class="game-undo"
      icon={type}
      label={t(type)}
      aria-disabled={!possible}
      onClick={() => possible && connection.run({ type, step })}
    />
  );
  const speaker = view.seat === null ? state.you[0] : room.seats[view.seat];
  return (
    <main class="game">
      <h1 class="visually-hidden" ref={heading} tabIndex={-1}>
        Idiot
      </h1>
      <div class="game-bar">
        <IconButton icon="menu" label={t("menu")} onClick={() => setSheet("menu")} />
        {networked && connection.backend.hasAddress && <span class="game-code">{room.code}</span>}
        <span class="game-gap" />
        {networked && !room.settings.slow && <Bell {...here} />}
        <Countdown {...here} />
        {hint.button}
        {solo && !isFixed(state) && rewind("undo", room.can_undo)}
        {solo && !isFixed(state) && rewind("redo", room.can_redo)}
        {!solo && <UndoAmongPeople {...here} view={view} />}
        {holder.open && (
          <IconButton kind="felt" icon="eye" label={t("hide-cards")} onClick={holder.hide} />
        )}
        {networked && (
          <Reactions {...here} player={room.settings.reactions ? speaker : undefined} />
        )}
        <IconButton icon="help" label={t("how-to-play")} onClick={() => setSheet("help")} />
      </div>
      <div class="game-table">
        <Table
          view={view}
          players={seating(here)}
          events={connection.events.value}
          onMove={room.paused ? undefined : (move) => connection.attempt(command(move))}
          suggested={hint.suggested}
          seatActions={(seat) => <SeatActions {...here} seat={seat} />}
          ending={<Ending {...here} onSheet={setSheet} />}
          note={room.lapsed ? <LapsedNote state={state} /> : (opening?.note ?? turnLink)}
          leftWith={room.left_with}
          whenIdle={
            <>
              <Waiting {...here} />
              <LookAtCards state={state} holder={holder} />
              {next === null && jumpIn.button}
            </>
          }
          paused={room.paused}
          overlay={
            next !== null &&
            !room.paused && (
              <PassDevice
                key={next}
                player={playerOf(state, room.seats[next])}
                onReady={() => holder.show(next)}
              >
                {jumpIn.button}
              </PassDevice>
            )
          }
        />
      </div>
      {hint.sheet}
      {jumpIn.sheet}
      {sheet === "help" ? (
        <HowToPlay rules={view.rules} players={room.seats.length} onClose={() => setSheet(null)} />
      ) : (
        sheet && <Menu {...here} sheet={sheet} onSheet={setSheet} />
      )}
    </main>
  );
}

/** The message or button for someone who has no cards, or whose game is paused. */
function Waiting({ connection, state }: InRoom) {
  const { room, you } = state;
  if (room.stage !== "playing") return null;
  if (room.paused) return <Paused {...{ connection, state }} />;
  if (you.length === 0) return null;
  const own = state.views.filter(({ seat }) => seat !== null);
  if (room.can_skip) {
    return (
      <>
        {own.length > 0 && <p class="sitting-out">{t("safe-now")}</p>}
        <Button kind="gold" icon="skip" onClick={() => connection.run({ type: "skip" })}>
          {t("skip-to-end")}
        </Button>
      </>
    );
  }
  if (own.length === 0) {
    const sittingOut = you.every((id) => playerOf(state, id)?.sitting_out);
    return <p class="sitting-out">{t(sittingOut ? "you-sit-out" : "seat-at-next-deal")}</p>;
  }
  const out = own.every(({ seat, places }) => places?.includes(seat ?? -1));
  return out && own.length === 1 ? <p class="sitting-out">{t("out-and-safe")}</p> : null;
}

/** The ways on from a pause. A game that has stood for hours can also give way to a new one. */
function Paused({ connection, state }: InRoom) {
  const { lapsed } = state.room;
  const [asking, setAsking] = useState(false);
  const deal = lapsed && may(state, "afresh") && state.room.dealt_in.length > 1;
  return (
    <>
      {may(state, "resume") && (
        <Button
          kind={deal ? "paper" : "gold"}
          icon="play"
          onClick={() => connection.run({ type: "resume" })}
        >
          {t("resume")}
        </Button>
      )}
      {deal && (
        <Button kind="gold" icon="again" onClick={() => setAsking(true)}>
          {t("lapsed.deal")}
        </Button>
      )}
      {asking && (
        <Confirm
          id="afresh"
          act={() => dealNext({ connection, state }, true)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function LapsedNote({ state }: Pick<InRoom, "state">) {
  const names = listNames(currentPlayers(state).filter(({ away, seat }) => away && seat !== null));
  return (
    <p class="game-note" role="status">
      {t("lapsed")} {names && t("lapsed.missing", { names })}
    </p>
  );
}
