import type { ComponentChildren } from "preact";
import { Hat } from "../../base/art";
import { t } from "../../base/language";
import type { Review } from "../../protocol";
import { percent } from "../coach/moves";
import { keptApart } from "./keptApart";

interface Props {
  review: Review;
  name: string | undefined;
  seat: number;
  /** The number of the move on show. */
  at: number;
  last: number;
  onPick: (move: number) => void;
  children: ComponentChildren;
}

/** One player's chance of the hat through the game, which at each of their turns is the hint's. */
export function Plot({
  review: { outlook, mistakes },
  name,
  seat,
  at,
  last,
  onPick,
  children,
}: Props) {
  const across = (move: number) => (100 * move) / Math.max(1, last);
  const chances = outlook.map((point) => point.chances[seat] ?? 0);
  const line = chances.map((chance, move) => `${across(move)},${100 - 100 * chance}`).join(" ");
  const inOrder = [...mistakes].sort((a, b) => a.number - b.number);
  const lefts = keptApart(inOrder.map(({ number }) => across(number)));
  const own = chances.map(percent);
  const summary = t("review-plot.summary", {
    name,
    ...{ first: own[0], least: Math.min(...own), most: Math.max(...own), final: own.at(-1) },
  });
  const now = own[at];
  const pick = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.round((last * (clientX - left)) / width));
  };
  return (
    <section class="coach-section">
      <h3>{t("review-plot")}</h3>
      <div class="plot" role="img" aria-label={summary}>
        <span class="plot-scale">
          <Hat hat="jester" />
          <span>50%</span>
          <span>0%</span>
        </span>
        {/* biome-ignore lint/a11y: the slider does the same, by keyboard too */}
        <div class="plot-area" onClick={pick}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,100 ${line} ${across(own.length - 1)},100`} />
            <path class="plot-half" d="M0 50H100" />
            {inOrder.map(({ number, played }, i) => (
              <path
                key={number}
                class="plot-pointer"
                d={`M${lefts[i]} 0L${across(number)} ${100 - 100 * played.chance}`}
              />
            ))}
            <polyline points={line} />
            <path class="plot-now" d={`M${across(at)} 0V100`} />
          </svg>
          {inOrder.map((mistake, i) => (
            <b key={mistake.number} class="review-number" style={{ left: `${lefts[i]}%` }}>
              {mistakes.indexOf(mistake) + 1}
            </b>
          ))}
        </div>
        <span class="plot-ends">
          <span>{t("review-plot.start")}</span>
          <span>{t("review-plot.end")}</span>
        </span>
      </div>
      {at > 0 && now !== undefined && (
        <p class="plot-reading">{t("review-plot.reading", { chance: now })}</p>
      )}
      {children}
    </section>
  );
}
