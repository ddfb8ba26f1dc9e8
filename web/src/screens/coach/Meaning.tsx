import { t } from "../../base/language";

/** Each seat's bot, or null for a person. */
type Bots = (string | null)[];

interface Props {
  bots: Bots;
  seat: number | null;
  /** The player whose chances are shown, if that may not be the reader. */
  name?: string | undefined;
}

/** What the coach assumes in every chance that it gives. */
export function Meaning({ bots, seat, name }: Props) {
  const others = bots.filter((_, at) => at !== seat);
  const against = !others.some(Boolean) ? "people" : others.every(Boolean) ? "bots" : "both";
  return (
    <p class="note">
      {name ? t("review-meaning", { name }) : t("hint-meaning")} {t(`hint-against-${against}`)}
    </p>
  );
}
