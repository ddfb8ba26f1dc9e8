import { rankOf } from "../../base/art";
import { t } from "../../base/language";
import { Select } from "../../base/ui";
import type { StateMessage, ViewData } from "../../protocol";
import { tableAt, updateTable } from "../../saved/tables";

/** The ranks in the hand that are called after its first, in the order of calling. */
export const laterRanks = ({ calling_order = [], hand }: ViewData) =>
  calling_order.filter((rank) => hand.map(rankOf).includes(rank)).slice(1);

/**
 * With other people in the game, to be asked at the opening and then pass would show that you hold
 * the card. So a player says with Ready which rank they will wait for, and the service passes for
 * them until then.
 */
export function useOpensWith({ room, views }: StateMessage, view: ViewData | undefined) {
  const people = room.players.filter(({ bot, seat }) => !bot && seat !== null);
  if (!view?.calling_order || view.seat === null || !view.must_choose || people.length < 2) return;
  // A shared device goes to everyone at every call, so to be passed over would give a hand away.
  if (views.length > 1) return;

  const { code, game } = room;
  const { seat } = view;
  const chosen = tableAt(code)?.opensWith;
  const later = laterRanks(view);
  const stands = chosen?.game === game && chosen.seat === seat && later.includes(chosen.rank);
  const rank = stands ? chosen.rank : "";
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
        onChange={(rank) => updateTable(code, { opensWith: { game, seat, rank } })}
      />
    </div>
  );
  return { note, rank: rank || undefined };
}
