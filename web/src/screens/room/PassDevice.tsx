import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Face } from "../../base/art";
import { t } from "../../base/language";
import { play } from "../../base/sound";
import { Button } from "../../base/ui";
import type { PlayerInfo } from "../../protocol";
import { reducedMotion } from "../../saved/settings";

/** The delay lets the last move land, and lets the second tap of a double tap hit nothing. */
const DELAY_MS = 900;

interface Props {
  player: PlayerInfo | undefined;
  onReady: () => void;
  /** Buttons for the other people who share the device. */
  children: ComponentChildren;
}

export function PassDevice({ player, onReady, children }: Props) {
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
        {children}
      </div>
    </div>
  );
}
