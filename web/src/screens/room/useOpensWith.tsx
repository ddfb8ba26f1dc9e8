import { useState } from "preact/hooks";
import { rankOf } from "../../base/art";
import { t } from "../../base/language";
import { Select } from "../../base/ui";
import type { StateMessage, ViewData } from "../../protocol";

/** The ranks in the hand that are called after its first, in the order of calling. */
export const laterRanks = ({ calling_order = [], hand }: ViewData) =>
  calling_order.filter((rank) => hand.map(rankOf).includes(rank)).slice(1);

/**
 * On a shared device and in a slow game, being asked at the opening would show that you hold the
 * card. So a player says with Ready which rank they will wait for, and the service passes for them
 * until then.
 */
export function useOpensWith({ room }: StateMessage, view: ViewData | undefined, shared: boolean) {
  const [choice, setChoice] = useState({ hand: "", rank: "" });
  if (!view?.calling_order || !view.must_choose || !(shared || room.settings.slow)) return;

  const hand = `${room.game} ${view.seat}`;
  const later = laterRanks(view);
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
  return { note, rank: rank || undefined };
}
