import { rankOf } from "../../base/art";
import type { Mistake } from "../../protocol";

const ranksOf = (cards: string[] = []) => cards.map(rankOf).sort().join();
/** A move without its suits, and without which card it flips. */
const shapeOf = (move = "") => move.replace(/[CDHS]\b/g, "").replace(/^flip.*/, "flip");

/** How a second try's first move compares with the mistake and with the coach's choice. */
export function judge(mistake: Mistake, move: string | undefined, faceUp?: string[]) {
  const { phase, layout, played, better, choices } = mistake;
  const made = shapeOf(move);
  if (phase === "swap" && ranksOf(faceUp) === ranksOf(layout)) return "found";
  if (made === shapeOf(played.move)) return "same";
  const choice = choices.find(({ move }) => shapeOf(move) === made);
  // Only the advised layout was played out, so another cannot be rated.
  if (phase === "swap" || !choice) return "other";
  if (made === shapeOf(better.move)) return "found";
  if (choice.chance === better.chance) return "as-good";
  return choice.chance + choice.error < played.chance ? "better" : "no-better";
}
