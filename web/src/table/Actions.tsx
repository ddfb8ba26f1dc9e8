import { t } from "../base/language";
import { Button } from "../base/ui";
import type { ViewData } from "../protocol";
import { at, type Box } from "./box";
import type { Held } from "./cards";
import { cardsIn, isPlay } from "./choosing";
import type { Choice } from "./useChoice";

interface Props {
  view: ViewData;
  choice: Choice;
  suggested?: string;
}

interface Action {
  name: string;
  text: string;
  /** A button that is not `on` still answers, if only to say why not. */
  run: () => void;
  on: boolean;
  gold?: boolean;
}

/** The side buttons, and last the main one. A mis-tap on either side never picks up by choice. */
function actions(view: ViewData, choice: Choice): Action[] {
  const { phase, moves, pile, rules } = view;
  const { chosen, myTurn } = choice;
  const direct = (name: string, move: string, gold = false): Action => {
    const on = moves.includes(move);
    return { name, text: t(`table-do-${name}`), run: () => on && choice.send(move), on, gold };
  };
  if (phase === "swap") {
    const ready = direct("ready", "ready", true);
    if (!moves.some((move) => move.startsWith("stack"))) return [ready];
    const [stacking] = choice.stackings;
    const run = () =>
      stacking ? choice.send(stacking.move) : choice.refuse(t("table-choose-match"));
    return [{ name: "stack", text: t("table-do-stack"), run, on: !!stacking }, ready];
  }

  const count = choice.pickup ? pile.length + cardsIn(choice.pickup).length : 0;
  const pickUp = {
    name: "pickup",
    text: t("table-do-pickup", { count }),
    run: choice.pickUp,
    on: !!choice.pickup,
  };
  const cancel = { name: "cancel", text: t("table-do-cancel"), run: choice.cancel, on: true };
  if (choice.asking === "warning") {
    const run = () => choice.playCards();
    return [cancel, { name: "confirm", text: t("table-do-anyway"), run, on: true, gold: true }];
  }
  if (choice.asking === "try") return [cancel, { ...direct("try", "try", true), name: "confirm" }];
  if (choice.asking === "pickup") {
    return [
      cancel,
      { ...pickUp, name: "confirm", text: t("table-do-confirm", { count }), gold: true },
    ];
  }

  const adding = myTurn && phase === "add";
  const text = t(adding ? "table-do-add" : "table-do-play", { count: chosen.length || 1 });
  const play = { name: "play", text, run: () => choice.playCards(), on: choice.ready, gold: true };
  if (adding) return [direct("keep", "pass"), play];
  if (phase === "opening") {
    // A forced pass is made for the player, after a pause that gives nothing away.
    const pass = direct("pass", "pass");
    return [{ ...pass, on: pass.on && moves.some(isPlay) }, play];
  }
  const stuck = moves.length > 0 && moves.every((move) => move.startsWith("pickup"));
  const jump = !myTurn && moves.at(-1);
  const main = jump
    ? { ...direct("jump", jump, true), run: choice.jump }
    : moves.includes("flip 1")
      ? direct("flip", "flip 1", true)
      : play;
  const chance = { ...direct("try", "try"), run: () => moves.includes("try") && choice.tryStock() };
  const tryStock = rules.try_stock && view.stock_count > 0 ? [chance] : [];
  return [{ ...pickUp, gold: stuck }, ...tryStock, main];
}

export function Actions({ view, choice, suggested = "" }: Props) {
  const [kind = ""] = suggested.split(" ");
  const ranks = (cards: Held[]) => cards.map(({ rank }) => rank).join();
  const advised = (name: string) =>
    name === kind ||
    (kind === "pass" && name === "keep") ||
    (kind === choice.asking && name === "confirm") ||
    (name === "play" && choice.ready && ranks(choice.chosen) === ranks(choice.pointedAt));
  const all = actions(view, choice);
  return (
    <>
      {all.map(({ name, text, run, on, gold }, i) => (
        <Button
          // The main button stays one element, so that it keeps the keyboard's focus.
          key={i === all.length - 1 ? "main" : i}
          kind={gold && on ? "gold" : on ? "paper" : "felt"}
          class={on && name !== "flip" && advised(name) ? "suggested" : ""}
          data-action={name}
          aria-disabled={!on}
          onClick={run}
        >
          {text}
        </Button>
      ))}
    </>
  );
}

/** A button for each rank that may be called. */
export function Calls({ view, choice, suggested, box }: Props & { box: Box }) {
  return (
    <fieldset class="table-calls" style={at(box)} aria-label={t("table-prompt-declare")}>
      {view.moves.map((move) => {
        const rank = move.replace("call ", "");
        return (
          <Button
            key={move}
            class={move === suggested ? "suggested" : ""}
            data-action={move}
            aria-label={t("table-do-call", { rank })}
            onClick={() => choice.send(move)}
          >
            {rank}
          </Button>
        );
      })}
    </fieldset>
  );
}
