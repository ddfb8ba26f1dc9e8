import "./art.css";
import { Drawing, type Shape } from "./Drawing";
import { HAT_SHAPES } from "./hats";
import { dot, INK, PAPER, PINK, RED } from "./ink";

const CARD: readonly Shape[] = [
  ["M31 40H69Q75 40 75 46V90Q75 96 69 96H31Q25 96 25 90V46Q25 40 31 40Z", PAPER, 2.5],
  [dot(33, 76, 4) + dot(67, 76, 4), PINK, 0],
  [dot(41, 66, 7) + dot(58, 65, 8.5), PAPER, 2],
  [dot(43, 67, 2.8) + dot(55, 63, 3), INK, 0],
  ["M49 83C48 94 61 93 58 81Z", RED, 2],
  ["M39 79q11 8 22 0", undefined, 2.5],
];

/** The logo is a playing card in the hat. It is as wide as its parent. */
export function Logo() {
  return (
    <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
      <g transform="rotate(-7 50 60)">
        <Drawing shapes={CARD} />
        <Drawing shapes={HAT_SHAPES.jester} transform="translate(6 -2)scale(.88 .58)" />
      </g>
    </svg>
  );
}
