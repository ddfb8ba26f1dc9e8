import { useEffect } from "preact/hooks";
import { Drawing } from "../base/art/Drawing";
import { faceShapes } from "../base/art/faces";
import { hatShapes } from "../base/art/hats";
import { hasMessage, t } from "../base/language";
import { play } from "../base/sound";
import { IconButton } from "../base/ui";
import type { TableProps } from "./props";
import { Summary } from "./Summary";
import { nameAt } from "./words";

const CONFETTI = Array.from({ length: 36 }, (_, i) => ({
  left: `${(i * 37) % 100}%`,
  animationDelay: `${900 + ((i * 53) % 17) * 70}ms`,
  animationDuration: `${2000 + ((i * 29) % 11) * 120}ms`,
}));

/** Crowns the idiot with the hat. */
export function Crowning(props: TableProps & { onLog: () => void }) {
  const { view, players, events, ending, onLog } = props;
  useEffect(() => play("crown", 500), []);
  const idiot = players[view.turn];
  if (!idiot) return null;
  const { name, face, seed = name } = idiot;
  const hat = idiot.hat ?? "jester";
  const how = events.at(-1)?.how;
  const sizes = view.seats.map((seat) => seat.hand_count + seat.up.length + seat.down_count);
  const tied = sizes.filter((size) => size === sizes[view.turn]).length > 1;
  const escaper = view.seat === view.turn ? undefined : players[view.seat ?? -1];
  // In a game that is called, the first place can go to someone who still has cards.
  const outFirst = view.places?.[0] === view.seat && sizes[view.seat ?? -1] === 0;
  return (
    <section class={`table-crowning ${escaper ? "escaped" : ""}`} aria-labelledby="table-outcome">
      <div class="table-confetti">
        {CONFETTI.map((style) => (
          <i key={style.left} style={style} />
        ))}
      </div>
      <div class="table-crowned">
        <svg viewBox="0 -58 100 158" aria-hidden="true">
          <radialGradient id="table-glow" gradientUnits="userSpaceOnUse" cx="50" cy="34" r="135">
            <stop offset="0.3" stop-color="#ffd65a" stop-opacity="0.4" />
            <stop offset="1" stop-color="#ffd65a" stop-opacity="0" />
          </radialGradient>
          <circle
            class="table-rays"
            cx="50"
            cy="34"
            r="68"
            pathLength="160"
            stroke="url(#table-glow)"
          />
          {escaper && (
            <g class="table-escaper">
              <Drawing shapes={faceShapes(escaper.face, escaper.seed ?? escaper.name, "glad")} />
            </g>
          )}
          <g transform={escaper && "translate(60 58)scale(.42)"}>
            <g class="table-head">
              <Drawing shapes={faceShapes(face, seed)} />
            </g>
            <g class="table-hat">
              <Drawing shapes={hatShapes(hat)} transform="translate(8 -56)" />
            </g>
          </g>
        </svg>
      </div>
      {!props.big && (
        <IconButton
          kind="felt"
          class="table-log-button"
          icon="log"
          label={t("table-log")}
          onClick={onLog}
        />
      )}
      <div class="table-verdict panel">
        <h2 id="table-outcome" tabIndex={-1} data-fallback>
          {escaper && <b>{t(outFirst ? "escaped.first" : "escaped")} </b>}
          <span id="table-idiot">{t("event-over", { name, how: "last" })}</span>
        </h2>
        <p>
          {how === "called" && `${t(tied ? "table-called.tie" : "table-called")} `}
          {how === "first"
            ? t("table-first-out", { name: nameAt(players, view.places?.[0]) })
            : !escaper && hasMessage(`table-hat-${hat}`) && t(`table-hat-${hat}`)}
        </p>
        <Summary {...props} />
        {ending}
      </div>
    </section>
  );
}
