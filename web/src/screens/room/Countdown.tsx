import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Icon } from "../../base/ui";
import { nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";

const URGENT_SECONDS = 10;

/** Counts down until a bot moves for someone. This device's own player's clock comes first. */
export function Countdown({ connection, state }: InRoom) {
  const { clocks } = state.room;
  const clock = clocks.find(({ player }) => state.you.includes(player)) ?? clocks[0];
  const [, tick] = useState(0);
  useEffect(() => {
    if (!clock) return;
    const timer = setInterval(() => tick((count) => count + 1), 500);
    return () => clearInterval(timer);
  }, [clock]);
  // With no connection there is no knowing whether the clock is running.
  if (!clock || connection.socket.status.value === "offline") return null;
  const passed = (performance.now() - connection.receivedAt) / 1000;
  const seconds = Math.max(0, Math.ceil(clock.seconds - passed));
  const label = t("countdown", { name: nameOf(state, clock.player), seconds });
  return (
    <span
      class={seconds <= URGENT_SECONDS ? "countdown urgent" : "countdown"}
      role="timer"
      aria-label={label}
      title={label}
    >
      <Icon name="clock" />
      {seconds}
    </span>
  );
}
