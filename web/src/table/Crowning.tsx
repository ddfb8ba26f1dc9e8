import { useEffect } from "preact/hooks";
import { Face, Hat } from "../art";
import { hasMessage, t } from "../language";
import { play } from "../sound";
import type { TableProps } from "./props";

const CONFETTI = Array.from({ length: 36 }, (_, i) => ({
  left: `${(i * 37) % 100}%`,
  animationDelay: `${900 + ((i * 53) % 17) * 70}ms`,
  animationDuration: `${2000 + ((i * 29) % 11) * 120}ms`,
}));

/** The point of the game. */
export function Crowning({ view, players, events, ending }: TableProps) {
  useEffect(() => play("crown", 500), []);
  const idiot = players[view.turn];
  if (!idiot) return null;
  const { name, face, seed = name } = idiot;
  const hat = idiot.hat ?? "jester";
  const called = events.at(-1)?.how === "called";
  return (
    <section class="table-crowning" aria-labelledby="table-idiot">
      <div class="table-confetti">
        {CONFETTI.map((style) => (
          <i key={style.left} style={style} />
        ))}
      </div>
      <div class="table-crowned">
        <span class="table-rays" />
        <span class="table-head">
          <Face face={face} seed={seed} />
        </span>
        <span class="table-hat">
          <Hat hat={hat} />
        </span>
      </div>
      <div class="table-verdict panel">
        <h2 id="table-idiot" tabIndex={-1} data-fallback>
          {t("event-over", { name, how: "last" })}
        </h2>
        <p>
          {called && `${t("table-called")} `}
          {hasMessage(`table-hat-${hat}`) && t(`table-hat-${hat}`)}
        </p>
        {ending}
      </div>
    </section>
  );
}
