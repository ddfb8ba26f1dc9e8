export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A card's height for each unit of its width. */
export const CARD_SHAPE = 1.4;

export const box = (x: number, y: number, w: number, h: number): Box => ({ x, y, w, h });
export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** The style that puts an element in a box. The board's `--unit` turns these into pixels. */
export function at({ x, y, w, h }: Box) {
  return { left: units(x), top: units(y), width: units(w), height: units(h) };
}

export const units = (length: number) => `calc(${length.toFixed(1)} * var(--unit))`;
