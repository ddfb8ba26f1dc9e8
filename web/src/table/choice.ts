/** What the viewer is about to do, as a pure reducer. `useChoice` carries out its effects. */

import type { Args } from "../base/language";
import { JOKER } from "../base/powers";
import type { MoveData, ViewData } from "../protocol";
import type { Held } from "./cards";
import {
  among,
  can,
  flipAt,
  isMyTurn,
  listedPlays,
  movesOf,
  movesWith,
  playable,
  playOf,
  rankAmong,
  standInsOf,
  usedBy,
} from "./choosing";
import type { Spot } from "./spread";

export interface Situation {
  view: ViewData;
  own: Held[];
  suggested?: MoveData;
  /** False while the viewer can only look, as in a pause or a replay. */
  active: boolean;
}

type Question = "pickup" | "try" | "warning" | "rank";
/** A message to show, or the `text` of the service's refusal. `key` names the spot to shake. */
type Refusal = ({ id: string; args?: Args } | { text: string }) & { key?: string };
type Target = Pick<Spot, "key" | "held" | "place">;

/** A part with a `moment` or a `period` is ignored once the game has moved on from it. */
export interface ChoiceState {
  picked?: { ids: string[]; period: string; moment: string };
  /** A warning is about the view's `move`. */
  asked?: { about: Question; moment: string; move?: MoveData };
  refusal?: Refusal & { moment: string };
  sent?: { view: ViewData; accepted: boolean };
}

/** The buttons whose effect depends on what is chosen. */
export type Press = "play" | "jump" | "pickup" | "try" | "stack" | "cancel";
export type Action =
  /** A drag takes the `whole` of a group, where a tap takes one card at a time. */
  | { type: "tap"; spot: Target; whole?: boolean }
  | { type: "swap"; one: Held; other: Held }
  | { type: "send"; move: MoveData }
  /** The `move` is one of `callsOf`. */
  | { type: "call"; move: MoveData }
  /** The `refusal` is empty if the game had moved on, and absent if the move was made. */
  | { type: "answered"; refusal?: string }
  | { type: Press | "timeout" };

export interface Step {
  state: ChoiceState;
  sound?: "select" | "refuse";
  /** The move to send, and the cards that it lays on the pile. */
  send?: { move: MoveData; cards: Held[] };
}

export type Choice = ReturnType<typeof choiceOf>;

const momentOf = (view: ViewData) => `${view.seat} ${view.phase} ${view.turn} ${view.move_count}`;
/** Chosen cards outlast other players' moves, but not the swap, another viewer or a new hint. */
const periodOf = ({ view, suggested }: Situation) =>
  `${view.seat} ${view.phase === "swap"} ${suggested?.text}`;

/** What `state` amounts to in this situation. */
export function choiceOf({ picked, asked, refusal, sent }: ChoiceState, situation: Situation) {
  const { view, own } = situation;
  const moment = momentOf(view);
  // Where only one rank can go, it is chosen already, so that the move takes a single tap.
  const onlyPlay = ["add", "opening"].includes(view.phase)
    ? movesOf(view, "play")
        .filter((move) => !standInsOf(move))
        .at(-1)
    : undefined;
  const kept = picked?.period === periodOf(situation) && (!onlyPlay || picked.moment === moment);
  const tapped = kept ? picked.ids.flatMap((id) => own.filter((held) => held.id === id)) : [];
  return {
    ...situation,
    tapped,
    chosen: tapped.length > 0 ? tapped : usedBy(onlyPlay, own),
    asking: asked?.moment === moment ? asked.about : undefined,
    warned: asked?.moment === moment ? asked.move : undefined,
    refusal: refusal?.moment === moment ? refusal : undefined,
    busy: !!sent && (!sent.accepted || sent.view === view),
  };
}

export const isReady = ({ view, own, chosen, asking }: Choice) =>
  asking !== "pickup" && !!playOf(view, own, chosen);

/** The ranks that the viewer is being asked to choose from, each as its move. */
export function callsOf({ view, chosen, asking }: Choice): MoveData[] {
  if (asking === "rank") return listedPlays(view, chosen);
  return asking ? [] : movesOf(view, "call");
}

/** The ways to stack the chosen hand card, with the viewer's own stack first. */
export const stackingsOf = ({ view, chosen: [held] }: Choice) =>
  held?.zone === "hand" ? movesWith(view, "stack", held.rank) : [];

/** The pick-up that takes the chosen face-up cards with it, or else the first. */
export const pickupOf = ({ view, chosen }: Choice) =>
  movesWith(view, "pickup", chosen[0]?.rank)[0] ?? movesOf(view, "pickup")[0];

export function canGo({ view, own, asking }: Choice, { held, place }: Target): boolean {
  if (place) return !!flipAt(view, place);
  if (view.phase === "swap") return view.moves.length > 0;
  const pool =
    asking === "pickup"
      ? movesOf(view, "pickup").flatMap((move) => usedBy(move, own))
      : playable(view, own, held[0].rank);
  return pool.some(among(held));
}

export function reduce(before: ChoiceState, action: Action, situation: Situation): Step {
  const choice = choiceOf(before, situation);
  const { view, own, chosen, asking } = choice;
  const moment = momentOf(view);
  const blocked = choice.busy || !choice.active;

  const choose = (cards: Held[], state = before): ChoiceState => ({
    ...state,
    picked: { ids: cards.map(({ id }) => id), period: periodOf(situation), moment },
    refusal: undefined,
  });
  const ask = (about: Question, state = before, move?: MoveData): Step => ({
    state: { ...state, asked: { about, moment, move } },
  });
  const refuse = (refusal: Refusal, state = before): Step => ({
    state: { ...state, refusal: { ...refusal, moment } },
    sound: "refuse",
  });
  const send = (move: MoveData | undefined, cards: Held[] = [], state = before): Step =>
    blocked || !move
      ? { state }
      : {
          state: { ...state, refusal: undefined, sent: { view, accepted: false } },
          send: { move, cards },
        };

  /** The view's reason why a card, a flip or a pick-up cannot be made. */
  function why(what: string) {
    const reason = view.refusals[what];
    if (reason) return { id: `refused-${reason.code}`, args: reason.args };
    return { id: view.phase === "swap" ? "table-stays-down" : "table-not-now" };
  }

  /** Swaps two cards or, if they match and the rules allow it, stacks one on the other. */
  function swap(one: Held, other: Held): Step {
    const [held, up] = one.zone === "hand" ? [one, other] : [other, one];
    const stacking = movesWith(view, "stack", held.rank).find(({ onto }) => onto === undefined);
    if (stacking && held.rank === up.rank) return send(stacking);
    return send({
      kind: "swap",
      cards: [held.card, up.card],
      text: `swap ${held.card} ${up.card}`,
    });
  }

  function tap(spot: Target, whole = false): Step {
    const { key, held, place } = spot;
    const [{ id, zone, rank }] = held;
    const goes = canGo(choice, spot);
    if (place) return goes ? send(flipAt(view, place), held) : refuse({ ...why("flip"), key });
    if (view.phase === "swap") {
      if (!goes) return refuse({ id: "refused-already_ready", key });
      if (chosen[0] && chosen[0].zone !== zone) return swap(chosen[0], held[0]);
      return { state: choose(chosen[0]?.id === id ? [] : [held[0]]), sound: "select" };
    }
    if (asking === "pickup" && goes)
      return { state: choose(usedBy(movesWith(view, "pickup", rank)[0], own)) };

    const state = { ...before, asked: undefined };
    // Out of turn, the viewer may choose ahead from the cards that they will play next.
    const next = view.hand.length > 0 ? "hand" : "up";
    // A joker joins the cards that are chosen already, where it can.
    const withChosen = playable(view, own, rankAmong(chosen));
    const joins = rank === JOKER && withChosen.some(among(held));
    const tapped = joins ? chosen : choice.tapped;
    const pool = isMyTurn(view)
      ? playable(view, own, joins ? rankAmong(chosen) : rank)
      : own.filter((other) => zone === next && other.zone === zone && other.rank === rank);
    if (!pool.some(among(held))) {
      const undrawn = view.phase === "add" && zone === "hand" && pool.length > 0;
      const reason = undrawn ? { id: "refused-not_drawn" } : why(`${zone} ${rank}`);
      // A card that was chosen ahead may have stopped fitting since.
      const stale = chosen[0]?.rank === rank && !playOf(view, own, chosen);
      return refuse({ ...reason, key }, stale ? choose([], state) : state);
    }
    // A tap adds one more of the spot's cards or, if all are chosen already, puts them back.
    const unchosen = pool.filter((card) => among(held)(card) && !among(tapped)(card));
    const cards =
      whole || unchosen.length > 0
        ? pool.filter(among([...tapped, ...unchosen.slice(0, whole ? undefined : 1)]))
        : pool.filter((card) => among(tapped)(card) && !among(held)(card));
    const refusal = cards.length > 0 && !goes ? { id: "table-made-ready", moment } : undefined;
    return { state: { ...choose(cards, state), refusal }, sound: "select" };
  }

  const isWarned = (move: MoveData | undefined) => !!move && !!view.warnings?.[move.text];
  const call = (move: MoveData) => send(move, move.kind === "play" ? chosen : []);

  function play(cards: Held[], state = before): Step {
    const move = playOf(view, own, cards);
    const [listed] = listedPlays(view, cards);
    if (move && listed?.rank) return ask("rank", state);
    if (move && isWarned(listed) && asking !== "warning") return ask("warning", state, listed);
    if (move) return send(move, cards, state);
    const [first] = cards;
    if (!isMyTurn(view)) return refuse({ id: "refused-not_your_turn" }, state);
    if (["declare", "aim"].includes(view.phase)) return refuse(why("pickup"), state);
    if (!first) return refuse({ id: "table-choose-first" }, state);
    const { zone, rank } = first;
    if (!among(playable(view, own, rank))(first)) return refuse(why(`${zone} ${rank}`), state);
    if (view.calling && rankAmong(cards) !== view.calling)
      return refuse({ id: "refused-not_called", args: { rank: view.calling } }, state);
    const count = movesWith(view, "play", rank)[0]?.cards.length ?? 0;
    const id = cards.length < count ? "table-need-set" : "table-hand-too";
    return refuse({ id, args: { rank, count } }, state);
  }

  switch (action.type) {
    case "tap":
      return blocked ? { state: before } : tap(action.spot, action.whole);
    case "swap":
      return swap(action.one, action.other);
    case "send":
      return send(action.move);
    case "call":
      return isWarned(action.move) ? ask("warning", before, action.move) : call(action.move);
    case "stack": {
      const [stacking] = stackingsOf(choice);
      return stacking ? send(stacking) : refuse({ id: "table-choose-match" });
    }
    case "play":
      return choice.warned?.rank ? call(choice.warned) : play(chosen);
    case "jump": {
      // If the chosen cards make no jump, the jump with the most cards is played.
      const cards = playOf(view, own, chosen) ? chosen : usedBy(view.move_parts.at(-1), own);
      return play(cards, choose(cards));
    }
    case "pickup": {
      const pickup = pickupOf(choice);
      if (!pickup) return refuse(why("pickup"));
      if (asking === "pickup" || view.moves.length === 1) return send(pickup);
      const proposed = choice.suggested?.kind === "pickup" ? choice.suggested : pickup;
      return ask("pickup", choose(usedBy(proposed, own)));
    }
    case "try": {
      // A miss takes the whole pile, so a player who has a card that fits is asked first.
      const risky = can(view, "play") && view.pile.length > 0;
      return risky && asking !== "try" ? ask("try", choose([])) : send(movesOf(view, "try")[0]);
    }
    case "cancel":
      return { state: { sent: before.sent } };
    case "answered": {
      const { refusal } = action;
      if (refusal === undefined) return { state: { sent: { view, accepted: true } } };
      const state = view.phase === "swap" ? {} : { picked: before.picked };
      return refusal ? refuse({ text: refusal }, state) : { state };
    }
    case "timeout":
      return { state: before.sent?.accepted ? { ...before, sent: undefined } : before };
  }
}
