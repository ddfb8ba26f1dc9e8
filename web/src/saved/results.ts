/** Every game finished on this device. All of a player's figures are worked out from this list. */

import { HATS, type Hat, LEVELS, type Level } from "../protocol";
import { remembered } from "./remembered";

export interface GameResult {
  /** The room's code and the game's number. */
  id: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  /** The hardest bot, or null in a game with other people. */
  level: Level | null;
  players: number;
  seat: number;
  /** By seat. */
  faces: (string | null)[];
  /** Each seat's level, or null for a person. */
  bots: (Level | null)[];
  /** The place in the finishing order, from 1. The idiot is last. */
  place: number;
  /** The hat that the idiot was crowned with, whoever that was. */
  hat: Hat;
  /** The date of the daily deal, if it was one. */
  daily?: string;
}

const LATEST_TIME = 8.64e15;

const isLevel = (level: Level | null) => level === null || LEVELS.includes(level);

export function isResult(value: unknown): value is GameResult {
  const { id, at, level, players, seat, faces, bots, place, hat, daily } = Object(value);
  return (
    typeof id === "string" &&
    [at, players, seat, place].every(Number.isInteger) &&
    Array.isArray(faces) &&
    Array.isArray(bots) &&
    bots.every(isLevel) &&
    Math.abs(at) <= LATEST_TIME &&
    isLevel(level) &&
    place >= 1 &&
    place <= players &&
    HATS.includes(hat) &&
    (daily === undefined || (typeof daily === "string" && /^\d{4}-\d\d-\d\d$/.test(daily)))
  );
}

/** Oldest first. */
export const results = remembered<GameResult[]>("results", []);

export const wasIdiot = ({ place, players }: GameResult) => place === players;

/** Adds results. A result replaces any earlier one that has its id. */
export function addResults(added: GameResult[]): void {
  const byId = new Map([...results.value, ...added].map((result) => [result.id, result]));
  results.value = [...byId.values()].sort((a, b) => a.at - b.at);
}

/** A streak is games in a row without the hat. */
export function tally(games: GameResult[]) {
  let [streak, best] = [0, 0];
  for (const game of games) {
    streak = wasIdiot(game) ? 0 : streak + 1;
    best = Math.max(best, streak);
  }
  return { games: games.length, hats: games.filter(wasIdiot).length, streak, best };
}
