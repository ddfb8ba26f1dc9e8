/** The table in words: for the line under the pile, the log and screen readers. */

import { rankOf } from "../base/art";
import { hasMessage, t } from "../base/language";
import { isWild, JOKER, powersOf } from "../base/powers";
import { type EventData, RANKS, type ViewData } from "../protocol";
import { isOut, jokerWaits, standIns } from "./cards";
import { can, isAwaited, movesOf } from "./choosing";
import type { TablePlayer } from "./props";

export const nameAt = (players: TablePlayer[], seat: number | undefined) =>
  players[seat ?? -1]?.name ?? "";

export function cardWords(card: string, standsFor?: string): string {
  if (standsFor) return t("table-do-joker", { rank: standsFor });
  const rank = rankOf(card);
  return t("card-name", { rank, suit: card.slice(rank.length) || "none" });
}

export function ranksWords(cards: string[]): string {
  return cards.map((card) => t("rank-name", { rank: rankOf(card) })).join(", ") || t("table-none");
}

export function powersWords(view: ViewData, rank: string): string {
  const ids = powersOf(view.rules, rank).map((power) => `power-${power}`);
  return ids
    .filter(hasMessage)
    .map((id) => t(id))
    .join(", ");
}

/** Returns nothing for an event that is newer than this page. */
export function eventWords(event: EventData, players: TablePlayer[]): string {
  const id = `event-${event.type}`;
  const { cards = [] } = event;
  const ranks = { rank: rankOf(cards.at(-1) ?? ""), top: rankOf(cards[0] ?? "") };
  const args = {
    ...ranks,
    how: "",
    count: cards.length,
    jokers: event.rank ? cards.filter((card) => card === JOKER).length : 0,
    ...event,
    name: nameAt(players, event.seat),
    other: nameAt(players, event.onto),
  };
  return hasMessage(id) ? t(id, args) : "";
}

const CONSEQUENCES = ["burn", "give", "reverse", "skip", "again", "out", "over"];
const ONE_GLANCE = 84;
const MOST_LISTED = 3;

/** Describes the last event and, if there is space, its cause. */
export function latestWords(events: EventData[], players: TablePlayer[]): string {
  const told = events.slice(-8).filter(({ type }) => type !== "draw");
  const [last, cause] = [told.at(-1), told.at(-2)];
  if (!last) return "";
  const caused =
    CONSEQUENCES.includes(last.type) || (last.type === "pickup" && last.how !== "pickup");
  const words = eventWords(last, players);
  const both = cause && caused ? `${eventWords(cause, players)} ${words}` : words;
  if (both.length <= ONE_GLANCE) return both;
  return cause?.how === "misses" ? eventWords(cause, players) : words;
}

/** What the pile asks for, in a few words. */
export function needWords({ phase, calling, to_beat, only, giving }: ViewData): string {
  if (phase === "opening") return t("table-need-called", { rank: calling });
  if (["swap", "over", "declare"].includes(phase) || giving) return t("table-pile");
  if (only && only.length > MOST_LISTED) return t("table-need-some");
  if (only) return t("table-need-only", { count: only.length, ranks: only.join(", ") });
  if (!to_beat) return t("table-need-any");
  return t(to_beat.lower ? "table-need-lower" : "table-need-higher", { rank: to_beat.rank });
}

const playableRanks = (view: ViewData) => [
  ...new Set(movesOf(view, "play").map(({ cards }) => rankOf(cards[0] ?? ""))),
];

function ownPrompt(view: ViewData): string {
  const { phase } = view;
  const canPlay = can(view, "play");
  if (phase === "opening") {
    if (!canPlay) return "none-called";
    return can(view, "pass") ? "open" : "must-open";
  }
  if (view.aim) return view.aim === "give" && view.pile.length === 0 ? "give-nothing" : view.aim;
  if (jokerWaits(view)) return "joker";
  if (phase === "add" || phase === "declare") return phase;
  if (can(view, "flip")) return "flip";
  if (phase === "cover") return "cover";
  if (!canPlay) return can(view, "try") ? "stuck-try" : "stuck";
  if (view.only) return "only";
  if (!view.to_beat) return "any";
  const { rank, lower } = view.to_beat;
  const ranks = playableRanks(view);
  const order = (other: string) => (RANKS.indexOf(other) - RANKS.indexOf(rank)) * (lower ? -1 : 1);
  if (ranks.some((other) => order(other) >= 0 && !isWild(view.rules, other)))
    return lower ? "lower" : "higher";
  return ranks.length === 1 ? "one-rank" : "only";
}

/** Says who is to do what. A viewer who may not act, as in a pause, is not told to. */
export function promptWords(view: ViewData, players: TablePlayer[], mayAct = true): string {
  const name = nameAt(players, view.turn);
  if (view.phase === "over") return t("event-over", { name, how: "last" });
  const asked = mayAct && view.moves.length > 0;
  if (view.phase === "swap") {
    if (!asked) return t("table-prompt-swapping");
    if (can(view, "stack")) return t("table-prompt-stack");
    return t(view.rules.private_swap ? "table-prompt-private" : "table-prompt-swap");
  }
  if (!asked) {
    if (mayAct && isAwaited(view)) return t("table-prompt-wait");
    const { away, standIn } = players[view.turn] ?? {};
    return t(away && !standIn ? "table-prompt-away" : "table-prompt-other", { name });
  }
  if (!isAwaited(view)) return t("table-prompt-jump");
  const prompt = ownPrompt(view);
  const rank =
    prompt === "one-rank" ? playableRanks(view)[0] : (view.calling ?? view.to_beat?.rank);
  return t(`table-prompt-${prompt}`, { rank: rank ?? "" });
}

/** Describes each mark on a seat in a whole sentence. */
export function standingWords(view: ViewData, player: TablePlayer, seat: number): string[] {
  const marks = {
    bot: player.bot,
    away: player.away,
    "stand-in": player.standIn,
    hat: player.hat,
    ready: view.seats[seat]?.ready,
    turn: view.phase !== "swap" && isAwaited(view, seat),
  };
  return Object.entries(marks).flatMap(([mark, on]) => (on ? [t(`table-is-${mark}`)] : []));
}

export function seatWords(view: ViewData, players: TablePlayer[], seat: number): string {
  const [player, cards] = [players[seat], view.seats[seat]];
  if (!player || !cards) return "";
  const { name } = player;
  const up = cards.hidden_up
    ? t("table-hidden-cards", { count: cards.hidden_up })
    : ranksWords(cards.up);
  const counts = { name, hand: cards.hand_count, up, down: cards.down_count };
  const holding = isOut(view, seat)
    ? t("event-out", { name })
    : t(view.rules.stacks ? "table-seat" : "table-seat.hand", counts);
  return [holding, ...standingWords(view, player, seat)].join(" ");
}

export function pileWords(view: ViewData): string {
  const top = view.pile.at(-1);
  if (!top) return t("table-pile-empty");
  const count = Math.max(1, view.run);
  const standing = standIns(view).slice(-count);
  const jokers = standing.filter(Boolean).length;
  const run = t("cards-played", { rank: standing.at(-1) ?? rankOf(top), count, jokers });
  return t("table-pile-holds", { count: view.pile.length, run });
}

/** Everything that can be seen, the viewer's own cards first and then round the table. */
export function tableWords(view: ViewData, players: TablePlayer[]): string {
  const count = view.seats.length;
  const seats = view.seats.map((_, i) => ((view.seat ?? 0) + i * view.direction + count) % count);
  return [
    promptWords(view, players),
    pileWords(view),
    t("table-stock-holds", { count: view.stock_count }),
    view.seat === null ? "" : t("table-hand-holds", { cards: ranksWords(view.hand) }),
    ...seats.map((seat) => seatWords(view, players, seat)),
  ].join(" ");
}
