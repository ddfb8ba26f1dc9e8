/** A move in words and pictures, and beside its chance of the hat. */

import "./coach.css";
import type { ComponentChildren } from "preact";
import { Card, CardBack, rankOf } from "../../base/art";
import { t } from "../../base/language";
import { Icon, type IconName } from "../../base/ui";
import type { Estimate, MoveData, Reason, ViewData } from "../../protocol";
import { playedRank, standInsOf } from "../../table/choosing";

const ICONS: Record<string, IconName> = {
  pickup: "download",
  pass: "next",
  ready: "check",
  seat: "next",
  swap: "again",
};

export const percent = (chance: number) => Math.round(100 * chance);

export const reasonWords = ({ code, args }: Reason) => t(`reason-${code}`, args);

interface Moment {
  phase: ViewData["phase"];
  names: string[];
}

/** Describes a move in the words of the table's own buttons. */
export function moveWords(move: MoveData, { phase, names }: Moment): string {
  const { kind, cards, rank, onto, seat } = move;
  const ranks = cards.map(rankOf);
  const args = { top: ranks[0], rank: ranks.at(-1) ?? rank, count: ranks.length };
  if (kind === "play" && phase === "add") return t("move-add", args);
  if (kind === "play")
    return t("move-play", { ...args, rank: playedRank(move), jokers: standInsOf(move) });
  if (seat !== undefined) return t("move-seat", { name: names[seat] });
  if (kind === "pickup" && ranks.length > 0) return t("move-pickup-with", args);
  if (onto !== undefined) return t("move-stack-on", { ...args, name: names[onto] });
  return t(kind === "pass" && phase === "add" ? "move-keep" : `move-${kind}`, args);
}

export function MovePicture({
  kind,
  cards = [],
  rank,
}: Pick<MoveData, "kind"> & Partial<MoveData>) {
  const icon = ICONS[kind];
  const card = cards[0] ?? rank;
  return (
    <span class="coach-picture" aria-hidden="true">
      {icon ? <Icon name={icon} /> : card ? <Card card={card} plain /> : <CardBack />}
      {kind === "play" && cards.length > 1 && <b>×{cards.length}</b>}
    </span>
  );
}

/** The cards that the coach would have face up. */
export function Layout({ cards }: { cards: string[] }) {
  const names = cards.map((card) => t("rank-name", { rank: rankOf(card) }));
  return (
    <span class="coach-layout" role="img" aria-label={names.join(", ")}>
      {cards.map((card, i) => (
        <Card key={i} card={card} plain />
      ))}
    </span>
  );
}

interface ChanceProps {
  chance: number;
  picture: ComponentChildren;
  label?: string | undefined;
  good?: boolean | undefined;
  children: ComponentChildren;
}

export function Chance({ chance, picture, label, good, children }: ChanceProps) {
  return (
    <span class={`coach-chance ${good ? "good" : ""}`}>
      {picture}
      <span>
        {label && <b>{label}: </b>}
        {children}{" "}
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

type MoveProps = Moment & Pick<ChanceProps, "label" | "good"> & { estimate: Estimate };

export function MoveChance({ estimate: { parts, chance }, label, good, ...moment }: MoveProps) {
  return (
    <Chance {...{ chance, label, good }} picture={<MovePicture {...parts} />}>
      {moveWords(parts, moment)}
    </Chance>
  );
}
