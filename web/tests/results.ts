import type { GameResult } from "../src/saved/results";

/** A first place against one Beginner, unless `changes` says otherwise. */
export const result = (id: string, changes: Partial<GameResult> = {}): GameResult => ({
  id,
  at: 0,
  players: 2,
  seat: 0,
  faces: [null, "fox"],
  bots: [null, "beginner"],
  place: 1,
  hat: "jester",
  ...changes,
});
