/** How far a person has climbed the ladder. It is worked out from their results. */

import { computed, effect } from "@preact/signals";
import * as v from "valibot";
import { LADDER, type Level } from "../protocol";
import { personal } from "./people";
import { type GameResult, hasResults, myResults, wasIdiot } from "./results";

/** A loss takes a star away, so that luck seldom gathers this many. See benchmarks/ladder.py. */
export const STARS = 4;

interface Climb {
  /** How many rungs are behind the player. To beat one is to pass all those below it too. */
  height: number;
  /** By rung. */
  stars: number[];
}

/** The rung of the weakest of these bots, or -1 if that one is not on the ladder. */
export function rungOf(bots: readonly (Level | null)[]): number {
  const rungs = bots.flatMap((bot) => (bot ? LADDER.findIndex(({ level }) => level === bot) : []));
  return rungs.length > 0 ? Math.min(...rungs) : -1;
}

/** True for a game alone on a fresh deal, whether or not the player had help. */
export const isLadderGame = ({ bots, daily, challenge }: GameResult) =>
  !daily && !challenge && rungOf(bots) >= 0 && bots.filter((bot) => !bot).length === 1;

/** Going out first earns a star, and wearing the hat loses one. A rung once passed stays passed. */
export function climbOf(games: readonly GameResult[]): Climb {
  const stars = LADDER.map(() => 0);
  let height = 0;
  for (const game of games) {
    const rung = rungOf(game.bots);
    if (game.helped || !isLadderGame(game) || rung < height) continue;
    const change = Number(game.place === 1) - Number(wasIdiot(game));
    stars[rung] = Math.max(0, (stars[rung] ?? 0) + change);
    if (stars[rung] === STARS) height = rung + 1;
  }
  return { height, stars: stars.fill(STARS, 0, height) };
}

const workedOut = computed(() => {
  const games = hasResults.value ? myResults.value : [];
  return games && climbOf(games);
});

const lastKnown = personal<Climb | undefined>(
  "last_climb",
  v.object({ height: v.number(), stars: v.array(v.number()) }),
  undefined,
);

/** While the results are read it is as it was last time, so that the first screen need not wait. */
export const myClimb = computed(() => workedOut.value ?? lastKnown.value);

export function followClimb(): void {
  effect(() => {
    if (hasResults.value && workedOut.value) lastKnown.value = workedOut.value;
  });
}

/** Resolves once the results have been read. */
export async function climbKnown(): Promise<Climb> {
  let stop = () => {};
  const climb = await new Promise<Climb>((resolve) => {
    stop = effect(() => void (workedOut.value && resolve(workedOut.value)));
  });
  stop();
  return climb;
}

/** The character on this rung, or on the nearest that exists. */
export const characterAt = (rung: number) =>
  LADDER[Math.max(0, Math.min(rung, LADDER.length - 1))] as (typeof LADDER)[number];
