import type { Shape } from "./Drawing";
import { BLUE, dot, GOLD, GREEN, GREY, INK, ORANGE, PAPER, PINK, PURPLE, RED, star } from "./ink";

const WATER = "#8fd8f5";

/** Each hat is drawn in a square of 100, and meets the head between x = 22 and 78 at y = 92. */
export const HAT_SHAPES = {
  jester: [
    ["M38 84C34 56 36 26 62 12C56 34 68 56 63 84Z", GOLD],
    ["M23 86C24 68 19 58 8 62C6 34 44 32 51 84Z", RED],
    ["M77 86C76 68 81 58 92 62C94 34 56 32 49 84Z", PURPLE],
    ["M21 82Q50 73 79 82L80 95Q50 87 20 95Z", GREEN],
    [dot(8, 67, 6.5) + dot(92, 67, 6.5), GOLD],
    [dot(66, 10, 6.5), RED],
    ["M8 69v4M92 69v4M67 12l1 4", undefined, 2],
    [dot(33, 86, 2.4) + dot(50, 84, 2.4) + dot(67, 86, 2.4), PAPER, 0],
  ],
  dunce: [
    ["M33 70C12 66 2 48 3 30C20 34 34 48 38 62ZM67 70C86 70 99 60 97 76C90 88 74 82 66 78Z", GREY],
    ["M29 61C18 56 12 48 10 39C20 44 27 52 29 61Z", PINK, 0],
    ["M23 92L47 12H54L77 92Q50 100 23 92Z", PAPER],
    ["M41 32L44 22L56 19L59 29ZM23 92L26 82Q50 90 74 82L77 92Q50 100 23 92Z", RED],
    ["M42 54C42 42 60 44 59 54C58 61 50 60 50 68M50 78v.1", undefined, 5.5],
    [star(50, 11, 10), GOLD],
  ],
  propeller: [
    ["M50 46V24", undefined, 5],
    ["M50 22C34 4 6 8 6 19C8 31 34 28 50 22Z", RED],
    ["M50 22C66 36 94 32 94 21C92 9 66 14 50 22Z", BLUE],
    [dot(50, 22, 5.5), GOLD],
    ["M6 34q8 5 17 4M94 7q-8-5-17-3", undefined, 2],
    ["M19 90C17 32 83 32 81 90Z", RED],
    ["M50 46C68 46 82 62 81 90H50Z", BLUE],
    ["M36 88C35 66 40 52 50 46C60 52 65 66 64 88Z", GOLD],
    ["M18 87Q50 76 84 85Q101 90 96 96Q56 88 19 95Z", GREEN],
    [dot(50, 46, 5, 3.5), GREEN],
  ],
  viking: [
    ["M26 76C2 72-2 42 12 20C13 42 20 52 34 56Z", PAPER],
    ["M74 76C98 72 102 42 88 20C87 42 80 52 66 56Z", PAPER],
    ["M7 54l10-6M14 68l9-13M93 54l-10-6M86 68l-9-13", undefined, 2],
    ["M79 19L96 17L97 38C98 50 86 50 74 50C66 49 67 40 74 40L81 38Z", RED],
    ["M79.5 25L96 23V29L80 31Z", PAPER, 2],
    ["M20 88C18 28 82 28 80 88Z", GREY],
    ["M44 82V44L50 31L56 44V82Z", GOLD],
    ["M18 81Q50 72 82 81V95Q50 87 18 95Z", GOLD],
    [dot(27, 86, 2) + dot(42, 83.5, 2) + dot(58, 83.5, 2) + dot(73, 86, 2), INK, 0],
    ["M28 68q1-11 9-16q-4 8-4 15Z", PAPER, 0],
  ],
  chicken: [
    ["M26 62C8 64 0 48 4 40C10 40 12 42 14 44C8 32 14 24 20 24C28 34 34 46 34 56Z", ORANGE],
    ["M56 19C46 8 58 2 62 10C62-1 75 0 72 10C80 4 86 14 76 20Z", RED],
    ["M80 40C88 52 74 58 74 44Z", RED],
    [
      "M16 62C16 48 40 56 50 50C54 44 48 16 67 16C84 16 80 38 79 48C94 80 76 91 50 91C26 91 16 78 16 62Z",
      PAPER,
    ],
    ["M79 29L97 30L84 37L94 44L78 42Z", GOLD],
    ["M31 64C32 82 58 84 62 66M31 64q8 5 14 2", undefined, 2.5],
    [dot(77, 26, 6), PAPER, 2],
    [dot(65, 29, 8), PAPER, 2],
    [dot(63, 31, 2.8) + dot(79, 24, 2.4), INK, 0],
    ["M12 84l10 1l4-4l8 5l8-3l8 4l8-4l8 3l8-5l4 4l10-1l-6 6l4 5Q50 100 14 95l4-5Z", "#d9a04c"],
  ],
  teapot: [
    ["M26 56C-2 42-2 88 26 82L24 74C9 77 9 54 23 64Z", PAPER],
    ["M74 66C84 64 78 44 90 40L97 45C88 52 96 82 74 85Z", PAPER],
    ["M97 54C92 62 94 66 97 66C101 66 101 62 97 54Z", WATER, 1.5],
    ["M88 32c-8-7 6-10 0-18M78 26c-5-5 4-7 0-13", undefined, 2.5],
    ["M28 90C8 70 22 44 38 42H62C78 44 92 70 72 90Z", WATER],
    [dot(50, 26, 5.5), RED],
    ["M33 44C34 26 66 26 67 44Q50 48 33 44Z", PAPER],
    ["M26 88Q50 83 74 88L77 96Q50 91 23 96Z", PAPER],
    [dot(31, 71, 4.5) + dot(69, 71, 4.5), PINK, 0],
    ["M34 63q4-6 9 0M57 63q5-6 9 0"],
    ["M44 69H56C56 80 44 80 44 69Z", RED, 2.5],
  ],
  pirate: [
    ["M66 46C62 22 78 4 97 6C90 12 96 14 89 20C94 24 86 30 84 30C88 38 78 46 72 50Z", RED],
    ["M22 84H78V95Q50 88 22 95Z", RED],
    [
      "M2 76C6 62 16 70 20 58C28 20 72 20 80 58C84 70 94 62 98 76C86 94 70 84 50 84C30 84 14 94 2 76Z",
      GOLD,
    ],
    [
      "M8 76C12 70 21 74 25 60C32 27 68 27 75 60C79 74 88 70 92 76C82 86 70 79 50 79C30 79 18 86 8 76Z",
      "#40354d",
      0,
    ],
    [
      `M33 62L68 72L67 76L32 66ZM67 62L32 72L33 76L68 66Z${dot(32, 63, 3.4)}${dot(68, 63, 3.4)}${dot(32, 74, 3.4)}${dot(68, 74, 3.4)}`,
      PAPER,
      0,
    ],
    ["M42 62C28 38 72 38 58 62V68H42Z", PAPER, 1.5],
    [dot(45, 54, 3.4) + dot(55.5, 54, 2), INK, 0],
    ["M47 64H54V70C54 76 47 76 47 70Z", PINK, 1.5],
  ],
  wizard: [
    [dot(50, 86, 46, 10), "#5d3da6"],
    [
      "M26 84C34 60 32 24 54 8C66 0 84 10 86 28C78 22 70 20 66 24C62 40 70 62 74 84Q50 93 26 84Z",
      PURPLE,
    ],
    ["M29 74Q50 82 72 74L74 84Q50 93 26 84Z", GOLD],
    [star(87, 38, 10), GOLD, 2.5],
    [star(54, 22, 5) + star(39, 66, 4) + star(63, 67, 3.5), GOLD, 0],
    [dot(43, 46, 7.5) + dot(58, 45, 9), PAPER, 2.5],
    [dot(45, 48, 2.8) + dot(55, 43, 3), INK, 0],
    ["M45 60q6 6 12 0", undefined, 2.5],
    [star(14, 52, 6) + star(22, 28, 4), GOLD, 1.5],
  ],
} as const satisfies Record<string, readonly Shape[]>;

export const HATS = Object.keys(HAT_SHAPES);

/** A hat that is newer than this page is drawn as a known one. */
export function hatShapes(hat: string): readonly Shape[] {
  return HAT_SHAPES[hat as keyof typeof HAT_SHAPES] ?? HAT_SHAPES.jester;
}
