import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { nameOf, playerOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";

/** Asks the host whether a new device may have an absent player's seat. */
export function Claims({ connection, state }: InRoom) {
  // A claim is not shown if its player has come back meanwhile.
  const claim = state.room.claims.find(({ player }) => playerOf(state, player)?.away);
  if (!claim) return null;
  const name = nameOf(state, claim.player);
  const answer = (approve: boolean) =>
    connection.run({ type: "answer_claim", claim: claim.id, approve });
  return (
    <Dialog
      key={claim.id}
      title={t("claim-asked", { name })}
      onClose={() => answer(false)}
      insistent
    >
      <p>{t("claim-asked.note", { name })}</p>
      <div class="row">
        <Button onClick={() => answer(false)}>{t("claim-asked.no")}</Button>
        <Button kind="gold" onClick={() => answer(true)}>
          {t("claim-asked.yes")}
        </Button>
      </div>
    </Dialog>
  );
}
