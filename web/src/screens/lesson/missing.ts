import { rankOf } from "../../base/art";
import { t } from "../../base/language";
import type { MoveData, ViewData } from "../../protocol";

/** What to tell a learner who has `made` a legal move other than the one `wanted`. */
export function missingWords(made: MoveData, wanted: MoveData, { phase }: ViewData): string {
  if (wanted.kind !== "play") return t(`lesson-missing.${wanted.kind}`);
  if (phase === "add") return t("lesson-missing.add");
  const rank = rankOf(wanted.cards[0] ?? "");
  const tooFew = made.kind === "play" && rankOf(made.cards[0] ?? "") === rank;
  return t(tooFew ? "lesson-missing.more" : "lesson-missing.play", {
    rank,
    count: wanted.cards.length,
  });
}
