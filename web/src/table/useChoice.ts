import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { refusalText, t } from "../base/language";
import { play } from "../base/sound";
import { openDialogs } from "../base/ui/Dialog";
import type { ViewData } from "../protocol";
import { type Held, isOut } from "./cards";
import {
  afterTap,
  cardsIn,
  fewest,
  isPlay,
  pickups,
  playable,
  playOf,
  stackings,
  usedBy,
  warningFor,
} from "./choosing";
import type { TableProps } from "./props";
import type { Spot } from "./spread";
import type { Launcher } from "./useLaunch";

export type Choice = ReturnType<typeof useChoice>;

interface Refusal {
  text: string;
  /** The spot to shake. */
  key?: string;
  /** Which moment of the game it was true of. */
  moment: string;
}

/** A move is answered before the view that shows it arrives; this is the longest wait for that. */
const VIEW_TIMEOUT_MS = 1000;

/** What the viewer is about to do: the cards chosen, a pick-up being confirmed, a move under way. */
export function useChoice(
  view: ViewData,
  own: Held[],
  { onMove, suggested }: TableProps,
  launcher: Launcher,
) {
  const moment = `${view.seat} ${view.phase} ${view.turn} ${view.move_count}`;
  // A choice outlasts other players' moves, but not the swap, a change of hands or new advice.
  const period = `${view.seat} ${view.phase === "swap"} ${suggested}`;
  const [picked, setPicked] = useState<{ ids: string[]; period: string; moment: string }>();
  const [asked, setAsked] = useState<{ about: "pickup" | "try" | "warning"; moment: string }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [sent, setSent] = useState<{ view: ViewData; answered: boolean }>();
  const sending = useRef(false);

  useEffect(() => {
    if (!sent?.answered) return;
    const timer = setTimeout(() => setSent(undefined), VIEW_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [sent]);

  const busy = !!sent && (!sent.answered || sent.view === view);
  const myTurn = view.seat === view.turn && view.moves.length > 0;
  const asking = asked?.moment === moment ? asked.about : undefined;
  const confirming = asking === "pickup";
  const pointedAt = suggested ? usedBy(suggested, own) : [];

  // Where only one rank can go, it is chosen already, and the move is a single tap.
  const narrow = view.phase === "add" || view.phase === "opening";
  const onlyPlay = narrow ? view.moves.filter(isPlay).at(-1) : undefined;
  const kept = picked?.period === period && (!onlyPlay || picked.moment === moment);
  const tapped = kept ? picked.ids.flatMap((id) => own.filter((held) => held.id === id)) : [];
  const chosen = tapped.length > 0 ? tapped : usedBy(onlyPlay ?? "", own);

  const choose = (cards: Held[]) => {
    setPicked({ ids: cards.map(({ id }) => id), period, moment });
    setRefusal(undefined);
    return cards;
  };
  const refuse = (text: string, key?: string): Held[] => {
    setRefusal({ text, key, moment });
    play("refuse");
    return [];
  };
  const why = (what: string) => {
    const reason = view.refusals[what];
    return reason
      ? refusalText(reason)
      : t(view.phase === "swap" ? "table-stays-down" : "table-not-now");
  };

  /** `cards` are those that the move lays on the pile. */
  async function send(move: string, cards: Held[] = []): Promise<void> {
    if (busy || sending.current || !onMove) return;
    sending.current = true;
    let answer: unknown = "";
    try {
      await launcher.start(cards);
      setRefusal(undefined);
      setSent({ view, answered: false });
      answer = await onMove(move);
    } finally {
      sending.current = false;
      setAsked(undefined);
      setSent(typeof answer === "string" ? undefined : { view, answered: true });
    }
    if (typeof answer !== "string" || view.phase === "swap") setPicked(undefined);
    if (typeof answer !== "string") return;
    launcher.bringBack();
    if (answer) refuse(answer);
  }

  /** Swaps two cards or, where the rules allow it and they match, stacks one on the other. */
  function swap(one: Held, other: Held): Promise<void> {
    const [held, up] = one.zone === "hand" ? [one, other] : [other, one];
    const stacking = stackings(view, held.rank).find(({ onto }) => onto === view.seat);
    if (stacking && held.rank === up.rank) return send(stacking.move);
    return send(`swap ${held.card} ${up.card}`);
  }

  /** Everything that a tap on `held` could choose. Out of turn, cards can be made ready. */
  function poolOf({ zone, rank }: Held): Held[] {
    if (myTurn) return playable(view, own, rank);
    const next = view.hand.length > 0 ? "hand" : "up";
    return own.filter((held) => zone === next && held.zone === zone && held.rank === rank);
  }

  function canGo({ held, place }: Spot): boolean {
    const [first] = held;
    if (place) return view.moves.includes(`flip ${place}`);
    if (view.phase === "swap") return view.moves.length > 0;
    const pool = confirming
      ? pickups(view).flatMap((move) => usedBy(move, own))
      : playable(view, own, first.rank);
    return pool.some(({ id }) => held.some((card) => card.id === id));
  }

  /** Answers a tap, and returns the cards that are chosen after it. A drag takes a `whole` spot. */
  function tap(spot: Spot, whole = false): Held[] {
    const [first] = spot.held;
    if (!onMove || busy || sending.current) return [];
    if (spot.place) {
      if (!canGo(spot)) return refuse(why("flip"), spot.key);
      send(`flip ${spot.place}`, spot.held);
      return [];
    }
    if (view.phase === "swap") {
      if (!canGo(spot)) return refuse(refusalText({ code: "already_ready" }), spot.key);
      if (chosen[0] && chosen[0].zone !== first.zone) {
        swap(chosen[0], first);
        return [];
      }
      play("select");
      return choose(chosen[0]?.id === first.id ? [] : [first]);
    }
    if (confirming && canGo(spot)) return choose(usedBy(pickupWith(first.rank) ?? "", own));
    setAsked(undefined);
    const pool = poolOf(first);
    if (!pool.some(({ id }) => spot.held.some((held) => held.id === id))) {
      // A card made ready out of turn may have stopped fitting since.
      if (chosen[0]?.rank === first.rank && !playOf(view, own, chosen)) choose([]);
      const undrawn = view.phase === "add" && first.zone === "hand" && pool.length > 0;
      return refuse(
        undrawn ? refusalText({ code: "not_drawn" }) : why(`${first.zone} ${first.rank}`),
        spot.key,
      );
    }
    play("select");
    const lifted = [...tapped, ...spot.held].map(({ id }) => id);
    const after = choose(
      whole ? pool.filter(({ id }) => lifted.includes(id)) : afterTap(pool, tapped, spot.held),
    );
    if (after.length > 0 && !canGo(spot)) setRefusal({ text: t("table-made-ready"), moment });
    return after;
  }

  async function playCards(cards = chosen): Promise<void> {
    const [first] = cards;
    const move = playOf(view, own, cards);
    const fits = first && playable(view, own, first.rank).some(({ id }) => id === first.id);
    if (move && warningFor(view, cardsIn(move)) && asking !== "warning")
      setAsked({ about: "warning", moment });
    else if (move) await send(move, cards);
    else if (!myTurn) refuse(refusalText({ code: "not_your_turn" }));
    else if (!fits) refuse(first ? why(`${first.zone} ${first.rank}`) : t("table-choose-first"));
    else {
      const { rank } = first;
      const count = fewest(view, rank);
      refuse(t(cards.length < count ? "table-need-set" : "table-hand-too", { rank, count }));
    }
  }

  /** Plays the chosen cards out of turn or, if they make no jump, the most that do. */
  function jump(): void {
    const cards = playOf(view, own, chosen) ? chosen : usedBy(view.moves.at(-1) ?? "", own);
    playCards(choose(cards));
  }

  const pickupWith = (rank: string | undefined) =>
    pickups(view).find((move) => usedBy(move, own)[0]?.rank === rank);
  const pickup = pickupWith(chosen[0]?.rank) ?? pickups(view)[0];

  /** Picks up at once when there is nothing else to do, and otherwise asks first. */
  function pickUp(): void {
    if (!pickup) refuse(why("pickup"));
    else if (confirming || view.moves.length === 1) send(pickup);
    else {
      setAsked({ about: "pickup", moment });
      choose(usedBy(suggested?.startsWith("pickup") ? suggested : pickup, own));
    }
  }

  /** A miss takes the whole pile, so this too asks first when there are cards that fit. */
  function tryStock(): void {
    if (asking === "try" || !view.moves.some(isPlay) || view.pile.length === 0) send("try");
    else {
      setAsked({ about: "try", moment });
      choose([]);
    }
  }

  function cancel(): void {
    setAsked(undefined);
    setPicked(undefined);
    setRefusal(undefined);
  }

  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && openDialogs.peek() === 0) cancel();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  const ready = !confirming && playOf(view, own, chosen) !== undefined;
  return {
    active: !!onMove && view.seat !== null && !isOut(view, view.seat),
    myTurn,
    busy,
    chosen,
    pointedAt,
    asking,
    warning:
      asking === "warning"
        ? warningFor(
            view,
            chosen.map(({ card }) => card),
          )
        : undefined,
    /** Where the chosen hand card can be stacked. */
    stackings: stackings(view, chosen[0]?.zone === "hand" ? chosen[0].rank : undefined),
    pickup,
    ready,
    /** Whether more cards of the chosen rank could go with them. */
    more: ready && myTurn && playable(view, own, chosen[0]?.rank ?? "").length > chosen.length,
    refusal: refusal?.moment === moment ? refusal : undefined,
    canGo,
    tap,
    swap,
    playCards,
    jump,
    pickUp,
    tryStock,
    cancel,
    refuse,
    send,
  };
}
