import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, IconButton } from "../../base/ui";
import { awaited, isHost } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";

const SLOW_MS = 15_000;

/** The buttons in the close-up of a seat that everyone is waiting for. */
export function SeatActions({ connection, state, seat }: InRoom & { seat: number }) {
  const player = awaited(state).find((player) => player.seat === seat)?.id;
  if (!player) return null;
  const { step } = state;
  return (
    <div class="row">
      <Button icon="bell" onClick={() => connection.run({ type: "nudge", player })}>
        {t("nudge")}
      </Button>
      {isHost(state) && (
        <Button icon="bot" onClick={() => connection.run({ type: "play_for", step, player })}>
          {t("play-for")}
        </Button>
      )}
    </div>
  );
}

/** A bell that appears once someone has kept the others waiting. */
export function Bell({ connection, state }: InRoom) {
  const [slowStep, setSlowStep] = useState(-1);
  useEffect(() => {
    const timer = setTimeout(() => setSlowStep(state.step), SLOW_MS);
    return () => clearTimeout(timer);
  }, [state.step]);
  const player = slowStep === state.step && awaited(state).find(({ away }) => !away);
  if (!player) return null;
  return (
    <IconButton
      kind="felt"
      icon="bell"
      label={t("nudge.named", { name: player.name })}
      onClick={() => connection.run({ type: "nudge", player: player.id })}
    />
  );
}
