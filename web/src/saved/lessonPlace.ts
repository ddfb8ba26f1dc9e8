import type { EventData } from "../protocol";
import { remembered } from "./remembered";

export interface Place {
  moves: string[];
  /** The events before those of the last move. */
  earlier: EventData[];
}

export const BEGINNING: Place = { moves: [], earlier: [] };
export const lessonPlace = remembered("lesson-place", { ...BEGINNING, started: false });

export function forgetPlace(): void {
  lessonPlace.value = { ...BEGINNING, started: false };
}
