import type { ComponentChildren } from "preact";
import { Hat } from "../../base/art";
import { t } from "../../base/language";
import type { Review } from "../../protocol";
import { percent } from "../coach/moves";

const POINTS_TO_A_NEIGHBOUR = 80;

/** Chances are noisy estimates, so a long game's are averaged, except for the first and last. */
function smooth(chances: number[]): number[] {
  const most = Math.floor(chances.length / POINTS_TO_A_NEIGHBOUR);
  return chances.map((_, i) => {
    const reach = Math.min(most, i, chances.length - 1 - i);
    const near = chances.slice(i - reach, i + reach + 1);
    return near.reduce((sum, chance) => sum + chance) / near.length;
  });
}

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

/** One player's chance of the hat through the game, as hints would have put it. */
export function Plot({
  review: { outlook, mistakes },
  name,
  seat,
  at,
  last,
  onPick,
  children,
}: Props) {
  const end = Math.max(1, outlook.at(-1)?.after ?? 1);
  const across = (move: number) => (100 * Math.min(move, end)) / end;
  const chances = outlook.map((point) => point.chances[seat] ?? 0);
  const points = new Map(smooth(chances).map((chance, i) => [outlook[i]?.after ?? 0, chance]));
  // Before a mistake, the mistake's own estimate is more accurate than the outlook's.
  for (const { number, better } of mistakes) points.set(number - 1, better.chance);
  const inOrder = [...points].sort(([one], [other]) => one - other);
  const line = inOrder.map(([move, chance]) => `${across(move)},${100 - 100 * chance}`).join(" ");
  const own = chances.map(percent);
  const summary = t("review-plot.summary", {
    name,
    ...{ first: own[0], least: Math.min(...own), most: Math.max(...own), final: own.at(-1) },
  });
  const now = inOrder.filter(([move]) => move <= at).at(-1)?.[1] ?? 0;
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
            <polygon points={`0,100 ${line} 100,100`} />
            <path class="plot-half" d="M0 50H100" />
            <polyline points={line} />
            <path class="plot-now" d={`M${across(at)} 0V100`} />
          </svg>
          {mistakes.map(({ number, better }, i) => (
            <b
              key={number}
              class="review-number"
              style={{
                left: `${across(number - 1)}%`,
                bottom: `${100 * better.chance}%`,
              }}
            >
              {i + 1}
            </b>
          ))}
        </div>
        <span class="plot-ends">
          <span>{t("review-plot.start")}</span>
          <span>{t("review-plot.end")}</span>
        </span>
      </div>
      {at > 0 && <p class="plot-reading">{t("review-plot.reading", { chance: percent(now) })}</p>}
      {children}
    </section>
  );
}
