import { type Box, box } from "./box";

/**
 * `tall` has the face over the cards, `flat` beside the name, and `open` shows every card. `wide`
 * shows them large, for the one opponent in a puzzle.
 */
export type SeatShape = "tall" | "flat" | "open" | "wide";

export interface Seating {
  shape: SeatShape;
  zoom: number;
  /** In the order of play. */
  boxes: Box[];
}

/** What each seat must show: whether all its cards are `open`, and how many `stacks` it has. */
interface Cards {
  open: boolean;
  stacks: number;
}

const SIZES = { tall: [84, 114], flat: [84, 57], open: [140, 96], wide: [330, 82] } as const;
const GAP = 4;
const SMALLEST_TALL = 0.84;

function row({ x, y, w, h }: Box, count: number): Box[] {
  return Array.from({ length: count }, (_, i) => box(x + (i * w) / count, y, w / count, h));
}

function column({ x, y, w, h }: Box, count: number): Box[] {
  return Array.from({ length: count }, (_, i) => box(x, y + (i * h) / count, w, h / count));
}

/** Centres a seat in each cell, all as large as the smallest cell allows. */
function fill(cells: Box[], shape: SeatShape, stacks: number): Seating {
  const [width, height] = SIZES[shape];
  const zoom = Math.min(
    1.5,
    ...cells.map((c) => Math.min((c.w - GAP) / width, (c.h - GAP) / height)),
  );
  const w = Math.min(
    width * zoom * (shape === "wide" ? 1 : Math.max(1.3, stacks / 3)),
    ...cells.map((cell) => cell.w - GAP),
  );
  const h = height * zoom;
  return {
    shape,
    zoom,
    boxes: cells.map((c) => box(c.x + (c.w - w) / 2, c.y + (c.h - h) / 2, w, h)),
  };
}

function best(plans: Box[][], { open, stacks }: Cards): Seating {
  const largest = (shape: SeatShape) =>
    plans.map((cells) => fill(cells, shape, stacks)).reduce((a, b) => (b.zoom > a.zoom ? b : a));
  if (open) return largest(plans[0]?.length === 1 ? "wide" : "open");
  const tall = largest("tall");
  return tall.zoom >= SMALLEST_TALL ? tall : largest("flat");
}

/** Lays seats out in rows, from left to right and top to bottom. */
export function inRows(area: Box, count: number, cards: Cards): Seating {
  if (cards.open && count === 1) return best([[area]], cards);
  const plans = [1, 2, 3, 4, 5, 6].map((rows) => {
    const across = Math.ceil(count / rows);
    const width = Math.min(area.w / across, 220);
    return column(area, Math.ceil(count / across)).flatMap((line, i) => {
      const here = Math.min(across, count - i * across);
      return row({ ...line, x: line.x + (line.w - here * width) / 2, w: here * width }, here);
    });
  });
  return best(plans, cards);
}

/** Seats clockwise round the edge of `area`. The bottom is left for the viewer unless `closed`. */
export function inRing(area: Box, count: number, cards: Cards, closed: boolean) {
  const side = closed
    ? Math.min(3, Math.round((count - 1) / 6))
    : Math.min(4, Math.round((count - 0.5) / 4));
  const bottom = closed ? Math.floor((count - 2 * side) / 2) : 0;
  const top = count - 2 * side - bottom;
  const depth = Math.min(area.h * (closed ? 0.24 : 0.32), 170);
  const width = side === 0 ? area.w * 0.18 : count > 13 && !cards.open ? 112 : 170;
  const across = box(area.x + width, area.y, area.w - 2 * width, depth);
  const drop = closed ? depth * 0.45 : side > 2 ? 0 : depth / 2;
  const left = box(area.x, area.y + drop, width, area.h - (closed ? 2 : 1) * drop);
  const cells = [
    ...row({ ...across, y: area.y + area.h - depth }, bottom).reverse(),
    ...column(left, side).reverse(),
    ...row(across, top),
    ...column({ ...left, x: area.x + area.w - width }, side),
  ];
  const inset = Math.min(width, 170);
  const inside = box(
    area.x + inset,
    area.y + depth,
    area.w - 2 * inset,
    area.h - (closed ? 2 : 1) * depth,
  );
  return { seating: best([cells], cards), inside };
}
