import { Hat } from "../art";
import { percent } from "../coach/moves";
import { t } from "../language";
import type { Review } from "../protocol";

const COLOURS = [
  ...["#2f7fd6", "#d9541e", "#8d62d9", "#1a9a8c", "#d44a90", "#6d962a"],
  ...["#a9773f", "#5c8aa3", "#c94545", "#7077e8", "#8a8a8a"],
];

const POINTS_TO_A_NEIGHBOUR = 80;

/** Each chance is an estimate, so a long game is drawn averaged over a few points. The ends stay. */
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
  names: string[];
  seat: number;
  /** The move that the replay stands at, and its last. */
  at: number;
  last: number;
  onPick: (move: number) => void;
}

/** Each player's chance of the hat through the game, with one player's picked out. */
export function Plot({ review: { outlook, mistakes }, names, seat, at, last, onPick }: Props) {
  const end = Math.max(1, outlook.at(-1)?.after ?? 1);
  const across = (move: number) => (100 * Math.min(move, end)) / end;
  const pointAt = (move: number) =>
    outlook.filter(({ after }) => after <= move).at(-1)?.chances ?? [];
  const line = (of: number) =>
    smooth(outlook.map(({ chances }) => chances[of] ?? 0))
      .map((chance, i) => `${across(outlook[i]?.after ?? 0)},${100 - 100 * chance}`)
      .join(" ");
  const colour = (of: number) =>
    of === seat ? "var(--ink)" : COLOURS[(of - Number(of > seat)) % COLOURS.length];
  const own = outlook.map(({ chances }) => percent(chances[seat] ?? 0));
  const summary = t("review-plot.summary", {
    name: names[seat],
    ...{ first: own[0], least: Math.min(...own), most: Math.max(...own), final: own.at(-1) },
  });
  const pick = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.round((last * (clientX - left)) / width));
  };
  const now = pointAt(at < last ? at : end);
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
            <polygon points={`0,100 ${line(seat)} 100,100`} />
            <path class="plot-half" d="M0 50H100" />
            {names.map(
              (_, of) => of !== seat && <polyline key={of} points={line(of)} stroke={colour(of)} />,
            )}
            <polyline class="chosen" points={line(seat)} stroke={colour(seat)} />
            <path class="plot-now" d={`M${across(at)} 0V100`} />
          </svg>
          {mistakes.map(({ number }, i) => (
            <b
              key={number}
              class="review-number"
              style={{
                left: `${across(number)}%`,
                bottom: `${100 * (pointAt(number)[seat] ?? 0)}%`,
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
      <ul class="plot-key" aria-label={t("replay.place", { number: at, last })}>
        {names.map((name, of) => (
          <li key={of} class={of === seat ? "chosen" : ""}>
            <i style={{ background: colour(of) }} />
            <bdi>{name}</bdi> <span>{percent(now[of] ?? 0)}%</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
