import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Face } from "../art";
import { t } from "../language";
import type { PlayerInfo, StateMessage, ViewData } from "../protocol";
import { reducedMotion } from "../settings";
import { play } from "../sound";
import { Button } from "../ui";
import { mustMove } from "./people";

/** Time to watch the last move land, and for the second half of a double tap to hit nothing. */
const DELAY_MS = 900;

function withoutHand(view: ViewData): ViewData {
  return { ...view, seat: null, hand: [], moves: [] };
}

/**
 * Which view to show. Where several people share the device, a hand shows only once its owner has
 * said that they hold it; `next` is the seat that must say so.
 */
export function useHolder({ views, room }: StateMessage) {
  const [holder, setHolder] = useState({ game: 0, seat: -1 });
  const held = views.find(({ seat }) => holder.game === room.game && seat === holder.seat);
  const shared = views.length > 1;
  const wanted = shared && !(held && mustMove(held)) ? views.find(mustMove) : undefined;
  const next = wanted?.seat ?? null;
  const view = useMemo(() => {
    const [first] = views;
    if (!shared || !first) return first;
    return held && !wanted ? held : withoutHand(first);
  }, [views, shared, held, wanted]);
  // Once the device is on its way to someone else, the last holder must ask for their hand again.
  useEffect(() => {
    if (next !== null) setHolder({ game: 0, seat: -1 });
  }, [next]);
  return { view, next, showHand: () => setHolder({ game: room.game, seat: next ?? -1 }) };
}

export function PassDevice(props: { player: PlayerInfo | undefined; onReady: () => void }) {
  const { player, onReady } = props;
  const [shown, setShown] = useState(reducedMotion.peek());
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown) {
      play("turn");
      panel.current?.querySelector("button")?.focus();
      return;
    }
    const timer = setTimeout(() => setShown(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown || !player) return null;
  const { name } = player;
  return (
    <div class="pass-device">
      <div class="panel stack" ref={panel}>
        <span class="pass-device-face">
          <Face face={player.face} seed={String(player.colour)} hat={player.hat} />
        </span>
        <h2>{t("pass-device", { name })}</h2>
        <p class="note">{t("pass-device.note")}</p>
        <Button kind="gold" big icon="eye" onClick={onReady}>
          {t("pass-device.show", { name })}
        </Button>
      </div>
    </div>
  );
}
