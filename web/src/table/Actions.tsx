import { t } from "../base/language";
import { Button } from "../base/ui";
import type { MoveData } from "../protocol";
import type { Held } from "./cards";
import { type Action, type Choice, isReady, type Press, pickupOf, stackingsOf } from "./choice";
import { can, isMyTurn, movesOf, usedBy } from "./choosing";
import type { LiveChoice } from "./useChoice";

interface ActionButton {
  name: string;
  text: string;
  /** A button that is not `on` still dispatches this, so that the player is told why not. */
  action?: Action;
  on: boolean;
  gold?: boolean;
}

/** The side buttons, and last the main one. A mis-tap on either side never picks up by choice. */
function buttons(choice: Choice): ActionButton[] {
  const { view, chosen, asking } = choice;
  const { phase, pile, rules } = view;
  const direct = (name: string, [move]: MoveData[], gold = false): ActionButton => {
    const action = move && ({ type: "send", move } as const);
    return { name, text: t(`table-do-${name}`), action, on: !!move, gold };
  };
  const button = (type: Press, on: boolean, args = {}): ActionButton => {
    return { name: type, text: t(`table-do-${type}`, args), action: { type }, on };
  };
  if (phase === "swap") {
    const ready = direct("ready", movesOf(view, "ready"), true);
    return can(view, "stack") ? [button("stack", stackingsOf(choice).length > 0), ready] : [ready];
  }

  const pickup = pickupOf(choice);
  const count = pickup ? pile.length + pickup.cards.length : 0;
  if (asking === "rank")
    return [button("cancel", true), button("play", false, { count: chosen.length })];
  if (asking) {
    const text = t(`table-do-${{ warning: "anyway", try: "try", pickup: "confirm" }[asking]}`, {
      count,
    });
    const action = { type: asking === "warning" ? "play" : asking } as const;
    return [button("cancel", true), { name: "confirm", text, action, on: true, gold: true }];
  }

  const cards = { count: chosen.length || 1 };
  const play = { ...button("play", isReady(choice), cards), gold: true };
  const pass = movesOf(view, "pass");
  if (isMyTurn(view) && phase === "add")
    return [direct("keep", pass), { ...play, text: t("table-do-add", cards) }];
  // A forced pass is made for the player, after a pause that gives nothing away.
  if (phase === "opening")
    return [{ ...direct("pass", pass), on: pass.length > 0 && view.must_choose }, play];

  const stuck = !!pickup && movesOf(view, "pickup").length === view.moves.length;
  const main =
    !isMyTurn(view) && view.moves.length > 0
      ? { ...button("jump", true), gold: true }
      : can(view, "flip")
        ? direct("flip", movesOf(view, "flip"), true)
        : play;
  const chance = can(view, "try") ? button("try", true) : direct("try", []);
  const tryStock = rules.try_stock && view.stock_count > 0 ? [chance] : [];
  return [{ ...button("pickup", !!pickup, { count }), gold: stuck }, ...tryStock, main];
}

export function Actions({ choice }: { choice: LiveChoice }) {
  const { suggested, own, chosen, asking } = choice;
  const ranks = (cards: Held[]) => cards.map(({ rank }) => rank).join();
  const advised = (name: string) => {
    if (name === "play") return ranks(chosen) === ranks(usedBy(suggested, own));
    const kind = name === "confirm" ? asking : name === "keep" ? "pass" : name;
    return kind !== "flip" && kind === suggested?.kind;
  };
  const all = buttons(choice);
  return (
    <>
      {all.map(({ name, text, action, on, gold }, i) => (
        <Button
          // The main button stays one element, so that it keeps the keyboard's focus.
          key={i === all.length - 1 ? "main" : i}
          kind={gold && on ? "gold" : on ? "paper" : "felt"}
          class={on && advised(name) ? "suggested" : ""}
          data-action={name}
          aria-disabled={!on}
          onClick={() => action && choice.dispatch(action)}
        >
          {text}
        </Button>
      ))}
    </>
  );
}
