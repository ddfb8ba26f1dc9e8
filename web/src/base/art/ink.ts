/** The colours and shapes that every drawing shares. */
export const INK = "#2b2230";
export const PAPER = "#fffdf6";
export const GOLD = "#f6bd3b";
export const RED = "#e0453a";
export const BLUE = "#3d7fd6";
export const GREEN = "#4cae62";
export const PURPLE = "#7b55c7";
export const PINK = "#f7a1b0";
export const ORANGE = "#f28a30";
export const GREY = "#aab2bd";
export const SKIN = "#ffd9ae";

/** Spread on a group to give its shapes the cartoon outline. */
export const OUTLINE = {
  stroke: INK,
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
  fill: "none",
} as const;

/** A circle as path data, so that a drawing can be one list of paths. */
export function dot(x: number, y: number, r: number, ry = r): string {
  return `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0`;
}

/** A five-pointed star as path data. */
export function star(x: number, y: number, r: number): string {
  const points = Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 ? r * 0.48 : r;
    const angle = (i * Math.PI) / 5;
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}
