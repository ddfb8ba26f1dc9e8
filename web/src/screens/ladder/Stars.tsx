import "./stars.css";
import { star } from "../../base/art/ink";
import { t } from "../../base/language";
import { STARS } from "../../saved/climb";

const STAR = star(12, 13, 11);

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t("climb.stars", { count, most: STARS })}>
      {Array.from({ length: STARS }, (_, index) => (
        <svg key={index} class={index < count ? "won" : ""} viewBox="0 0 24 24" aria-hidden="true">
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
