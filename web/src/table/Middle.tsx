import { t } from "../base/language";
import type { ViewData } from "../protocol";
import { at, type Box, CARD_SHAPE, units } from "./box";
import { standIns } from "./cards";
import { TableCard } from "./TableCard";
import { needWords, pileWords } from "./words";

interface Props {
  view: ViewData;
  box: Box;
  burning?: boolean;
  onOpen: (heap: "pile" | "burnt") => void;
}

const LABEL = 25;
const LONGEST_FAN = 5;
const BENEATH = 3;
const FLAME = "M20 0C22 16 40 24 40 42a20 18 0 0 1-40 0C0 32 6 28 8 20l6 8C20 20 14 10 20 0z";

function Flame() {
  return (
    <svg class="table-flame" viewBox="0 0 40 60" aria-hidden="true">
      <path d={FLAME} />
      <path d={FLAME} transform="translate(9 26)scale(.55)" />
    </svg>
  );
}

/** How many cards to fan, and how far apart in hundredths of a card. */
function fanOf(view: ViewData) {
  const run = Math.min(Math.max(view.run, 1), LONGEST_FAN);
  return { run, step: Math.min(40, 110 / run) };
}

/** Draws the top run fanned out, on a few of the cards beneath it. */
function PileCards({ view }: { view: ViewData }) {
  const { pile, rules } = view;
  const { run, step } = fanOf(view);
  const first = Math.max(0, pile.length - run - BENEATH);
  const ranks = standIns(view);

  return (
    <>
      {pile.slice(first).map((card, i) => {
        const index = first + i;
        const inRun = index - (pile.length - run);
        const offset = inRun - (run - 1) / 2;
        const shift = inRun >= 0 ? 8 + offset * step : (-(run - 1) / 2) * step - 20 + 5 * inRun;
        const lean = inRun >= 0 ? offset * 5 : ((index * 7) % 11) - 9;
        const transform = `translateX(${shift}%) rotate(${lean}deg)`;
        return (
          <TableCard
            key={`${index} ${card}`}
            card={card}
            standsFor={ranks[index]}
            rules={rules}
            class={inRun < 0 ? "beneath" : ""}
            style={{ transform }}
            data-spot={`pile ${index}`}
          />
        );
      })}
    </>
  );
}

/** The stock, the pile and the burnt cards. */
export function Middle({ view, box, burning, onOpen }: Props) {
  const { rules, stock_count, pile, burnt } = view;
  const cardWidth = Math.min((box.h - LABEL - 4) / CARD_SHAPE, box.w / 4.7);
  const { run, step } = fanOf(view);
  const sizes = {
    "--width": units(cardWidth),
    "--reach": `${8 + ((run - 1) * step) / 2}%`,
    "--to-burnt": units(box.w * 0.38),
  };
  return (
    <div class={`table-middle ${burning ? "burning" : ""}`} style={{ ...at(box), ...sizes }}>
      <div
        class="table-heap"
        role="img"
        aria-label={t("table-stock-holds", { count: stock_count })}
      >
        <span class="table-slot" data-spot="stock">
          {[0, 1, 8].map((under) => stock_count > under && <TableCard key={under} rules={rules} />)}
          {stock_count > 0 && <b class="table-count">{stock_count}</b>}
        </span>
        <span class="table-label">{t("table-stock")}</span>
      </div>
      <button
        type="button"
        class="table-heap table-pile"
        aria-haspopup="dialog"
        onClick={() => onOpen("pile")}
      >
        {view.seats.length > 2 &&
          ["left", "right"].map((side) => (
            <svg
              key={side}
              class={`table-direction ${view.direction > 0 ? "" : "reversed"}`}
              viewBox="0 0 26 76"
              aria-hidden="true"
            >
              <path d="M19 72Q-1 40 18 7M6 11l13-6l3 14" />
            </svg>
          ))}
        <span class="table-slot" data-spot="pile" aria-hidden="true">
          <PileCards view={view} />
          {pile.length > 0 && <b class="table-count">{pile.length}</b>}
          {burning && (
            <span class="table-fire">
              {[0, 1, 2, 3, 4].map((i) => (
                <Flame key={i} />
              ))}
            </span>
          )}
        </span>
        <span class="table-need">{burning ? t("table-burning") : needWords(view)}</span>
        <span class="visually-hidden">. {pileWords(view)}</span>
      </button>
      <button
        type="button"
        class="table-heap table-burnt"
        aria-haspopup="dialog"
        onClick={() => onOpen("burnt")}
      >
        <span class="table-slot" data-spot="burnt" aria-hidden="true">
          {[0, 1, 8].map(
            (under) => burnt.length > under && <span key={under} class="table-card" />,
          )}
          <Flame />
          {burnt.length > 0 && <b class="table-count">{burnt.length}</b>}
        </span>
        <span class="table-label" aria-hidden="true">
          {t("table-burnt")}
        </span>
        <span class="visually-hidden">{t("table-burnt-holds", { count: burnt.length })}</span>
      </button>
    </div>
  );
}
