import type { Shape } from "./Drawing";
import { HAT_SHAPES } from "./hats";
import { dot, GOLD, INK, PAPER, PINK, PURPLE, RED, SKIN } from "./ink";

const SUIT = "currentColor";
const ROBE: Shape = ["M10 118C10 80 90 80 90 118Z", SUIT];
const HEAD: Shape = [dot(50, 62, 26, 27), SKIN];
const CHEEKS: Shape = [dot(33, 69, 5) + dot(67, 69, 5), PINK, 0];
const EYES: Shape = [dot(40, 59, 3, 3.8) + dot(60, 59, 3, 3.8), INK, 0];

/** Head and shoulders, 100 wide and 118 tall, dressed in the colour of the suit. */
export const COURTS: Record<string, readonly Shape[]> = {
  J: [
    ROBE,
    ["M30 88L38 106L50 94L62 106L70 88Z", PAPER],
    ["M22 46C14 70 18 82 30 82H70C82 82 86 70 78 46Z", "#b9722f"],
    HEAD,
    CHEEKS,
    [dot(40, 60, 3, 3.8), INK, 0],
    ["M55 61q5-5 10 0M41 74q11 9 20-3"],
    ["M58 32C58 12 76 4 92 6C90 22 78 34 62 38Z", GOLD],
    ["M16 44C14 20 76 18 84 42C74 52 30 48 16 44Z", SUIT],
  ],
  Q: [
    [
      "M26 40C8 54 18 70 10 84C8 100 30 102 50 96C70 102 92 100 90 84C82 70 92 54 74 40Z",
      "#d9772b",
    ],
    ROBE,
    ["M34 88C36 108 64 108 66 88Z", SKIN],
    HEAD,
    CHEEKS,
    ["M34 59q5 6 11 0M55 59q6 6 11 0M34 59l-3-2M66 59l3-2"],
    ["M42 74Q50 71 58 74Q50 85 42 74Z", RED, 2],
    ["M28 44L22 22L38 30L50 14L62 30L78 22L72 44Q50 38 28 44Z", GOLD],
    [dot(22, 20, 4) + dot(50, 12, 4.5) + dot(78, 20, 4), PAPER, 2.5],
  ],
  K: [
    ROBE,
    HEAD,
    ["M24 60C12 92 38 104 50 112C62 104 88 92 76 60C70 76 30 76 24 60Z", PAPER],
    EYES,
    ["M44 83q6 6 12 0"],
    ["M50 70C40 64 36 76 26 72C30 84 46 82 50 75C54 82 70 84 74 72C64 76 60 64 50 70Z", PAPER, 2.5],
    [dot(50, 67, 5, 4.5), PINK, 2.5],
    ["M24 48L18 12L36 27L50 6L64 27L82 12L76 48Q50 42 24 48Z", GOLD],
    ["M50 24l6 7l-6 7l-6-7Z", SUIT, 2],
  ],
  X: [
    ["M12 118C12 82 88 82 88 118Z", PURPLE],
    ["M26 86L18 104L36 100L50 114L64 100L82 104L74 86Z", GOLD],
    HEAD,
    EYES,
    ["M35 72Q50 77 65 72C60 88 40 88 35 72Z", PAPER, 2.5],
    [dot(50, 67, 5.5), RED, 2.5],
  ],
};

export const JOKER_HAT = HAT_SHAPES.jester;
