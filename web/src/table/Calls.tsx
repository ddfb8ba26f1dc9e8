import { t } from "../base/language";
import { Button } from "../base/ui";
import { at, type Box } from "./box";
import { jokerWaits } from "./cards";
import { callsOf } from "./choice";
import type { LiveChoice } from "./useChoice";

/** A button for each rank that may be called, or that a joker may stand for. */
export function Calls({ choice, box }: { choice: LiveChoice; box: Box }) {
  const calls = callsOf(choice);
  if (calls.length === 0) return null;
  const forJoker = choice.asking === "rank" || jokerWaits(choice.view);
  return (
    <fieldset
      class="table-calls"
      style={at(box)}
      aria-label={t(forJoker ? "table-prompt-joker" : "table-prompt-declare")}
    >
      {calls.map((move) => (
        <Button
          key={move.text}
          class={move.text === choice.suggested?.text ? "suggested" : ""}
          data-action={`call ${move.rank}`}
          aria-label={t(forJoker ? "table-do-joker" : "table-do-call", { rank: move.rank })}
          onClick={() => choice.dispatch({ type: "call", move })}
        >
          {move.rank}
        </Button>
      ))}
    </fieldset>
  );
}
