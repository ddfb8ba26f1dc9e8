import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";

/** Asks the host whether a device may have an absent player's seat, or add a new name. */
export function Claims({ connection, state }: InRoom) {
  const [claim] = state.room.claims;
  if (!claim) return null;
  const [id, name] = claim.name
    ? ["name-asked", claim.name]
    : ["claim-asked", nameOf(state, claim.player)];
  const answer = (approve: boolean) =>
    connection.run({ type: "answer_claim", claim: claim.id, approve });
  return (
    <Dialog key={claim.id} title={t(id, { name })} onClose={() => answer(false)} insistent>
      <p>{t(`${id}.note`, { name })}</p>
      <div class="row">
        <Button onClick={() => answer(false)}>{t("claim-asked.no")}</Button>
        <Button kind="gold" onClick={() => answer(true)}>
          {t(`${id}.yes`)}
        </Button>
      </div>
    </Dialog>
  );
}
