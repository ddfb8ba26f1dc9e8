import type { Shape } from "./Drawing";
import { dot, GOLD, GREY, INK, ORANGE, PAPER, PINK, RED } from "./ink";

const BROWN = "#a9713f";
const TAN = "#f3d9ad";
const SLATE = "#454a5e";
const HEAD = dot(50, 56, 39, 36);
const SMILE: Shape = ["M40 73q5 6 10 0q5 6 10 0M50 67v6", undefined, 2.5];

export type Mood = "glad" | "amazed" | "sorry";

function eyes(mood: Mood | undefined, y: number, apart = 15, size = 4.5): Shape[] {
  const [left, right] = [50 - apart, 50 + apart];
  if (mood === "glad")
    return [[`M${left - 5} ${y + 2}q5-9 10 0M${right - 5} ${y + 2}q5-9 10 0`, undefined, 3.5]];
  if (mood === "amazed") {
    return [
      [dot(left, y, size + 4) + dot(right, y, size + 4), PAPER, 2],
      [dot(left, y, 2.6) + dot(right, y, 2.6), INK, 0],
    ];
  }
  const brows = `M${left - 7} ${y - size - 3}l11-5M${right + 7} ${y - size - 3}l-11-5`;
  return [
    [dot(left, y, size, size * 1.2) + dot(right, y, size, size * 1.2), INK, 0],
    [dot(left + 1.4, y - 2, 1.6) + dot(right + 1.4, y - 2, 1.6), PAPER, 0],
    ...(mood === "sorry" ? [[brows] as const] : []),
  ];
}

/** Each face is drawn in a square of 100, with the crown of the head near y = 20. */
const animals = (mood?: Mood): Record<string, readonly Shape[]> => ({
  fox: [
    ["M12 48L10 6L44 26ZM88 48L90 6L56 26Z", ORANGE],
    ["M18 34L17 18L31 26ZM82 34L83 18L69 26Z", INK, 0],
    ["M4 62C14 8 86 8 96 62C80 82 62 92 50 92C38 92 20 82 4 62Z", ORANGE],
    ["M4 62C24 54 42 62 50 76C58 62 76 54 96 62C80 82 62 92 50 92C38 92 20 82 4 62Z", PAPER],
    ...eyes(mood, 50, 17),
    [dot(50, 76, 6, 4.5), INK, 0],
  ],
  owl: [
    ["M12 10L34 22Q50 17 66 22L88 10L86 36C102 110-2 110 14 36Z", BROWN],
    [dot(32, 51, 18) + dot(68, 51, 18), PAPER],
    ...eyes(mood, 51, 16, 7),
    ["M42 64Q50 57 58 64L50 79Z", GOLD],
    ["M30 78l4 4l4-4M62 78l4 4l4-4", undefined, 2],
  ],
  frog: [
    ["M12 44C0 8 44 4 44 28H56C56 4 100 8 88 44C112 106-12 106 12 44Z", "#74c850"],
    [dot(27, 31, 10) + dot(73, 31, 10), PAPER, 0],
    ...eyes(mood, 32, 22, 5),
    ["M24 60Q50 68 76 60C70 86 30 86 24 60Z", RED],
    ["M45 51v1M55 51v1"],
  ],
  cat: [
    ["M13 46L14 8L44 24ZM87 46L86 8L56 24Z", GREY],
    ["M20 32V18L32 25ZM80 32V18L68 25Z", PINK, 0],
    [HEAD, GREY],
    ["M50 22v12M40 24l2 8M60 24l-2 8M2 60l20 4M3 74l19-3M98 60l-20 4M97 74l-19-3", undefined, 2.5],
    ...eyes(mood, 52),
    SMILE,
    ["M45 63H55L50 69Z", PINK, 2],
  ],
  bear: [
    [dot(20, 25, 14) + dot(80, 25, 14), BROWN],
    [dot(20, 25, 6) + dot(80, 25, 6), TAN, 0],
    [HEAD, BROWN],
    [dot(50, 71, 18, 15), TAN, 0],
    ...eyes(mood, 50, 17),
    SMILE,
    [dot(50, 64, 7, 5), INK, 0],
  ],
  rabbit: [
    ["M28 42C8-6 48-10 46 38ZM54 38C52 6 74-4 92 16C96 30 82 26 74 20L72 42Z", PAPER],
    ["M33 32C24 4 40 4 39 30Z", PINK, 0],
    [dot(50, 62, 36, 31), PAPER],
    [dot(26, 70, 6) + dot(74, 70, 6), PINK, 0],
    ...eyes(mood, 56),
    ["M44 76V85H56V76M50 74V85", undefined, 2],
    SMILE,
    ["M45 64H55L50 69Z", PINK, 2],
  ],
  sheep: [
    [
      "M22 28C20 10 40 6 44 14C52 2 68 8 68 16C84 12 92 28 86 36C100 42 98 60 90 64C96 80 82 90 72 86C64 98 36 98 28 86C16 90 4 80 10 64C0 58 2 42 14 38C10 32 16 26 22 28Z",
      PAPER,
    ],
    [
      "M30 42C14 40 4 52 6 58C16 60 26 56 30 52ZM70 42C86 40 96 52 94 58C84 60 74 56 70 52Z",
      "#8c7f8a",
    ],
    ["M28 38Q34 44 40 36Q50 46 60 36Q66 44 72 38C80 104 20 104 28 38Z", "#c9b8b4"],
    ...eyes(mood, 55, 11),
    SMILE,
    ["M45 66H55L50 70Z", INK, 2],
  ],
  dragon: [
    [
      "M24 34C12 26 12 14 16 5C22 16 30 18 38 24ZM76 34C88 26 88 14 84 5C78 16 70 18 62 24ZM41 22L50 8L59 22Z",
      GOLD,
    ],
    ["M16 44L2 42L8 52L2 62L16 64ZM84 44L98 42L92 52L98 62L84 64Z", RED],
    [dot(50, 54, 36, 34), "#35b5a0"],
    [dot(50, 73, 29, 19), "#9be3c6"],
    ...eyes(mood, 44),
    ["M35 79l4 8l4-6M57 81l4 6l4-8", PAPER, 2],
    ["M31 77Q50 86 69 77"],
    [dot(41, 66, 2.8) + dot(59, 66, 2.8), INK, 0],
  ],
  penguin: [
    [dot(50, 55, 40, 38), SLATE],
    ["M50 46C40 22 14 36 18 62C22 96 78 96 82 62C86 36 60 22 50 46Z", PAPER, 0],
    [dot(27, 68, 5) + dot(73, 68, 5), PINK, 0],
    ...eyes(mood, 54),
    ["M39 66Q50 57 61 66L50 77Z", ORANGE],
    ["M50 17q-2-8-9-9M50 17q3-7 9-7"],
  ],
  pig: [
    [
      "M16 44C4 30 8 14 12 12C24 12 36 18 40 24ZM84 44C96 30 92 14 88 12C76 12 64 18 60 24Z",
      "#ec7f98",
    ],
    [HEAD, "#fab4c0"],
    ...eyes(mood, 47, 18),
    [dot(50, 64, 16, 11), "#ec7f98"],
    ["M44 62v4M56 62v4", undefined, 4],
    ["M42 81q8 4 16 0", undefined, 2.5],
  ],
  mouse: [
    [dot(21, 28, 19) + dot(79, 28, 19), "#c8bdb5"],
    [dot(21, 28, 11) + dot(79, 28, 11), PINK, 0],
    ["M17 58C17 16 83 16 83 58C83 76 62 92 50 92C38 92 17 76 17 58Z", "#c8bdb5"],
    ...eyes(mood, 56, 13),
    ["M10 70l24 3M14 84l21-6M90 70l-24 3M86 84l-21-6M43 82q7 5 14 0", undefined, 2],
    [dot(50, 73, 5.5, 4.5), PINK, 2],
  ],
  badger: [
    [dot(19, 28, 11) + dot(81, 28, 11), SLATE],
    ["M9 58C9 6 91 6 91 58C88 78 64 92 50 92C36 92 12 78 9 58Z", PAPER],
    [
      "M24 28L39 21C44 40 44 62 41 78C24 68 18 46 24 28ZM76 28L61 21C56 40 56 62 59 78C76 68 82 46 76 28Z",
      SLATE,
      0,
    ],
    [dot(34, 53, 6.5, 7.5) + dot(66, 53, 6.5, 7.5), PAPER, 0],
    ...eyes(mood, 53, 16, 4),
    [dot(50, 77, 8, 5.5), INK, 0],
  ],
});

const CALM = animals();

export const BOT_FACES = Object.keys(CALM);

const COLOURS = [
  "#62d6cd",
  "#7cc7f5",
  "#ff9d7a",
  "#b9a0f2",
  "#8fdc8a",
  "#ffa8cf",
  "#ffd04d",
  "#f2766b",
  "#c9e265",
  "#8fa2ff",
  "#ffb03b",
  "#e08ae8",
  "#d9b38c",
  "#4fb98a",
  "#f5f0dc",
  "#aab7c4",
  "#c9f2f7",
  "#e2789f",
];
const TUFTS = [
  "M50 20c-2-10 6-14 12-11M50 20c-3-7-9-9-14-6",
  "M40 21l-3-10M50 20V8M60 21l3-10",
  "M48 20c-12-12 10-20 10-9c0 4-5 5-7 2",
];
const FEATURES: readonly (readonly Shape[])[] = [
  [["M34 68q16 16 32 0"]],
  [["M35 66H65C63 86 37 86 35 66Z", PAPER]],
  [[`${dot(35, 51, 11)}${dot(65, 51, 11)}M46 50h8`, undefined, 2.5], ["M39 72q11 10 22 0"]],
  [["M50 74C50 88 64 86 61 71Z", RED, 2.5], ["M35 69q15 10 30-1"]],
  [["M38 68H62C62 86 38 86 38 68Z", RED]],
];

function hash(text: string): number {
  let sum = 7;
  for (const letter of text) sum = (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003;
  return sum;
}

/** An animal, or else a smiling face that is always the same for the same seed. */
export function faceShapes(
  face: string | null | undefined,
  seed: string,
  mood?: Mood,
): readonly Shape[] {
  const animal = face ? (mood ? animals(mood) : CALM)[face] : undefined;
  if (animal) return animal;
  // A room numbers its players' colours, so that no two players have the same.
  const number = /^\d+$/.test(seed) ? Number(seed) : hash(seed);
  const pick = <T>(choices: readonly T[]) => choices[number % choices.length] as T;
  return [
    [pick(TUFTS)],
    [dot(50, 56, 38, 37), pick(COLOURS)],
    [dot(24, 66, 6, 4.5) + dot(76, 66, 6, 4.5), "#f0605055", 0],
    ...eyes(mood, 51),
    ...pick(FEATURES),
  ];
}
