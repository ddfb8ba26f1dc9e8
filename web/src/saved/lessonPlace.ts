import * as v from "valibot";
import type { EventData } from "../protocol";
import { personal } from "./people";

export interface Place {
  moves: string[];
  /** The events before those of the last move. */
  earlier: EventData[];
}

const EVENT = v.custom<EventData>((event) => v.is(v.object({ type: v.string() }), event));

export const BEGINNING: Place = { moves: [], earlier: [] };
export const lessonPlace = personal<Place & { started: boolean }>(
  "lesson_place",
  v.object({ moves: v.array(v.string()), earlier: v.array(EVENT), started: v.boolean() }),
  { ...BEGINNING, started: false },
);

export function forgetPlace(): void {
  lessonPlace.value = { ...BEGINNING, started: false };
}
