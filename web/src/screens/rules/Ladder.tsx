import { Card } from "../../base/art";
import { t } from "../../base/language";
import { JOKER, powersOf } from "../../base/powers";
import type { RulesData } from "../../protocol";
import { ranksInPlay } from "./ranks";

function Sample({ rank, index }: { rank: string; index: number }) {
  return <Card card={rank === JOKER ? rank : rank + "SHCD"[index % 4]} plain />;
}

/** The rules at a glance, in cards: what beats what, and which ranks are special. */
export function Ladder({ rules }: { rules: RulesData }) {
  const ranks = ranksInPlay(rules);
  const ordinary = ranks.filter(
    (rank) => rank !== JOKER && !powersOf(rules, rank).includes("wild"),
  );
  const special = ranks.filter((rank) => powersOf(rules, rank).length > 0);
  return (
    <div class="ladder">
      <figure hidden={ordinary.length === 0}>
        <figcaption>{t("ladder")}</figcaption>
        <div class="ladder-order" role="img" aria-label={ordinary.join(", ")}>
          {ordinary.map((rank, index) => (
            <Sample key={rank} rank={rank} index={index} />
          ))}
        </div>
      </figure>
      <figure hidden={special.length === 0}>
        <figcaption>{t("ladder.powers")}</figcaption>
        <div class="ladder-powers">
          {special.map((rank, index) => (
            <div key={rank}>
              <span role="img" aria-label={rank === JOKER ? t("powers.joker") : rank}>
                <Sample rank={rank} index={index} />
              </span>
              <span>
                {powersOf(rules, rank).map((power) => (
                  <small key={power}>{t(`power-${power}`)}</small>
                ))}
              </span>
            </div>
          ))}
        </div>
      </figure>
    </div>
  );
}
