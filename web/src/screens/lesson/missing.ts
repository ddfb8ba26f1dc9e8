import { rankOf } from "../../base/art";
import { t } from "../../base/language";
import type { ViewData } from "../../protocol";
import { cardsIn, isPlay } from "../../table/choosing";

/** What to tell a learner who has `made` a legal move other than the one `wanted`. */
export function missingWords(made: string, wanted: string, { phase }: ViewData): string {
  if (!isPlay(wanted)) return t(`lesson-missing.${wanted.split(" ")[0]}`);
  if (phase === "add") return t("lesson-missing.add");
  const [chosen, needed] = [cardsIn(made), cardsIn(wanted)];
  const rank = rankOf(needed[0] ?? "");
  if (isPlay(made) && rankOf(chosen[0] ?? "") === rank) return t("lesson-missing.more", { rank });
  return t("lesson-missing.play", { rank, count: needed.length });
}
