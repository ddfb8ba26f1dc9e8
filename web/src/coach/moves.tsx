/** A move in words and pictures, and beside its chance of the hat. */

import "./coach.css";
import { Card, CardBack, rankOf } from "../art";
import { t } from "../language";
import type { Estimate } from "../protocol";
import { cardsIn, isPlay } from "../table/choosing";
import { Icon, type IconName } from "../ui";

const ICONS: Record<string, IconName> = { pickup: "download", pass: "next", ready: "check" };

export const percent = (chance: number) => Math.round(100 * chance);

/** `adding` tells a pass that keeps a drawn match from a pass in the opening. */
export function moveWords(move: string, adding: boolean): string {
  const [kind = "", called] = move.split(" ");
  const ranks = cardsIn(move).map(rankOf);
  const args = { top: ranks[0], rank: ranks.at(-1) ?? called, count: ranks.length };
  if (isPlay(move)) return t("move-play", args);
  if (kind === "pickup" && ranks.length > 0) return t("move-pickup-with", args);
  return t(kind === "pass" && adding ? "move-keep" : `move-${kind}`, args);
}

export function MovePicture({ move }: { move: string }) {
  const [kind = "", called = ""] = move.split(" ");
  const icon = ICONS[kind];
  const named = kind === "call" ? [called] : cardsIn(move);
  const cards = kind === "swap" ? named : [named[0]];
  return (
    <span class="coach-picture" aria-hidden="true">
      {icon ? (
        <Icon name={icon} />
      ) : (
        cards.map((card, i) => (card ? <Card key={i} card={card} plain /> : <CardBack key={i} />))
      )}
      {isPlay(move) && named.length > 1 && <b>×{named.length}</b>}
    </span>
  );
}

interface ChanceProps {
  estimate: Estimate;
  adding: boolean;
  /** Said before the move. */
  label?: string;
  good?: boolean;
}

export function MoveChance({ estimate: { move, chance }, adding, label, good }: ChanceProps) {
  return (
    <span class={`coach-chance ${good ? "good" : ""}`}>
      <MovePicture move={move} />
      <span>
        {label && <b>{label}: </b>}
        {moveWords(move, adding)}{" "}
      </span>
      <b>
        {percent(chance)}%<span class="visually-hidden"> {t("review-mistakes.chance")}.</span>
      </b>
      <span class="coach-bar">
        <i style={{ width: `${100 * chance}%` }} />
      </span>
    </span>
  );
}
