import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Select } from "../../base/ui";
import type { StateMessage, ViewData } from "../../protocol";

const CALLS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "X"];

/**
 * On a shared device and in a slow game, to be asked at the opening shows that you hold the card.
 * So there a player says with Ready which rank they would wait for, and the table passes till then.
 */
export function useOpensWith({ room }: StateMessage, view: ViewData | undefined, shared: boolean) {
  const [choice, setChoice] = useState({ hand: "", rank: "" });
  const swapping = view?.phase === "swap" && view.moves.length > 0;
  if (!swapping || view.rules.opening !== "call" || !(shared || room.settings.slow))
    return { note: undefined, sentWith: () => ({}) };

  const hand = `${room.game} ${view.seat}`;
  const later = CALLS.filter((rank) => view.hand.some((card) => card.startsWith(rank))).slice(1);
  const rank = choice.hand === hand && later.includes(choice.rank) ? choice.rank : "";
  const choices = [
    { value: "", label: t("opens-with.lowest") },
    ...later.map((rank) => ({ value: rank, label: t("opens-with.from", { rank }) })),
  ];
  const note = (
    <div class="game-note">
      <Select
        bare
        label={t("opens-with")}
        choices={choices}
        value={rank}
        onChange={(rank) => setChoice({ hand, rank })}
      />
    </div>
  );
  return {
    note,
    sentWith: (move: string) => (move === "ready" && rank ? { opens_with: rank } : {}),
  };
}
