import "./challenge.css";
import type { Challenge } from "../../base/challengeQuery";
import { t } from "../../base/language";
import type { GameResult } from "../../saved/results";

/** The sender's result and, once the deal has been played here, the reader's own. */
export function Scores({ challenge, own }: { challenge: Challenge; own?: GameResult | undefined }) {
  const players = challenge.bots.length + 1;
  const row = (name: string, place: number, helped?: boolean) => (
    <div>
      <dt>
        <bdi>{name}</bdi>
      </dt>
      <dd>
        <b>{t(place === players ? "challenge.hat" : "profile.place", { place, players })}</b>
        {helped && <small> {t("profile.helped")}</small>}
      </dd>
    </div>
  );
  const lead = own && challenge.place - own.place;
  return (
    <div class="scores">
      <dl>
        {row(challenge.name || t("challenge.friend"), challenge.place, challenge.helped)}
        {own && row(t("challenge.you"), own.place, own.helped)}
      </dl>
      {lead !== undefined && (
        <b>{t(lead > 0 ? "challenge.better" : lead < 0 ? "challenge.worse" : "challenge.same")}</b>
      )}
    </div>
  );
}
