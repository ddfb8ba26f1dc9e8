/**
 * The table runs a moment behind the game when there is something to watch: a blind card turning
 * over, or a pile on fire. The viewer's moves never wait for it.
 */

import { useEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { isNews } from "../base/history";
import type { EventData, ViewData } from "../protocol";
import { reducedMotion } from "../saved/settings";
import { restack, type Stack } from "./stacks";

export interface Scene {
  /** The events to announce as this scene begins. */
  events: EventData[];
  /** A card that is being turned over. Until it is, the table stays as it was. */
  blind?: EventData;
  burning?: boolean;
  /** How the table differs from the true view meanwhile. */
  shown?: Partial<ViewData>;
  /** The scene's length in milliseconds. The last scene has none. */
  lasts?: number;
}

export const BLIND_MS = 1250;
const BURN_MS = 1200;
const LAST_LOOK_MS = 1000;
const MOST_TOLD = 12;

function freshEvents(before: EventData[], events: EventData[]): EventData[] {
  const last = before.at(-1);
  const seen = last ? events.lastIndexOf(last) : -1;
  if (seen >= 0) return events.slice(seen + 1).slice(-MOST_TOLD);
  const justDealt = events[0]?.type === "deal" && events[0] !== before[0];
  return justDealt && events.every(({ type }) => type !== "play") ? events : [];
}

function script(before: ViewData, view: ViewData, events: EventData[]): Scene[] {
  const [first] = events;
  if (!first || reducedMotion.peek()) return [{ events }];
  const scenes: Scene[] = [];
  // A shared device hides the hand as a turn ends, but the blind card must still be seen to turn.
  const sameEyes = view.seat === before.seat || view.seat === null;
  if ((first.type === "flip" || first.type === "try") && sameEyes) {
    const flipped = (seat: number) => Number(first.type === "flip" && seat === first.seat);
    const seats = before.seats.map((seat, i) => ({
      ...seat,
      down_count: seat.down_count - flipped(i),
    }));
    const stock_count = before.stock_count - Number(first.type === "try");
    const shown = { ...before, seats, stock_count, moves: [], move_parts: [], must_choose: false };
    scenes.push({ events: [], blind: first, shown, lasts: BLIND_MS });
  }
  const burn = events.find(({ type }) => type === "burn");
  if (burn && view.pile.length === 0) {
    const pile = burn.cards ?? [];
    const run = burn.how === "run" ? before.run + (first.count ?? 1) : (first.count ?? 1);
    const shown = { pile, run, burnt: before.burnt };
    return [...scenes, { events, burning: true, shown, lasts: BURN_MS }, { events: [] }];
  }
  if (view.phase === "over") return [...scenes, { events, lasts: LAST_LOOK_MS }, { events: [] }];
  return [...scenes, { events }];
}

export function useScenes(view: ViewData, events: EventData[]) {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const playback = useRef({
    view,
    events: [] as EventData[],
    scenes: [{ events: [] }] as Scene[],
    stacks: [] as Stack[][],
    opened: false,
  }).current;

  if (events.at(-1) !== playback.events.at(-1)) {
    // A game that began from a set position has no deal to start from.
    const first = playback.opened && playback.events.length === 0 && events.length <= MOST_TOLD;
    const fresh = (first ? events : freshEvents(playback.events, events)).filter(isNews);
    const untold =
      fresh.length > 0 ? playback.scenes.slice(1).flatMap((scene) => scene.events) : [];
    playback.scenes = script(playback.view, view, fresh).map((scene) =>
      scene.events === fresh ? { ...scene, events: [...untold, ...fresh] } : scene,
    );
  } else if (view.seat !== playback.view.seat || view.move_count !== playback.view.move_count) {
    playback.scenes = [{ events: [] }];
  }
  Object.assign(playback, { view, events, opened: true });
  const scene = playback.scenes[0] as Scene;

  useEffect(() => {
    if (!scene.lasts) return;
    const next = () => {
      if (playback.scenes[0] !== scene) return;
      playback.scenes = playback.scenes.slice(1);
      redraw(undefined);
    };
    const timer = setTimeout(next, scene.lasts);
    // A tap or a key skips the animation of another player's blind card.
    const theirs = scene.blind && scene.blind.seat !== scene.shown?.seat;
    const reaches = theirs ? ["pointerdown", "keydown"] : [];
    for (const type of reaches) addEventListener(type, next, true);
    return () => {
      clearTimeout(timer);
      for (const type of reaches) removeEventListener(type, next, true);
    };
  }, [scene]);

  const shown = useMemo(() => {
    const now = scene.shown ? { ...view, ...scene.shown } : view;
    playback.stacks = restack(playback.stacks, now, scene.blind ? [scene.blind] : scene.events);
    return now;
  }, [view, scene]);
  const told = scene.blind ? events.slice(0, Math.max(0, events.indexOf(scene.blind))) : events;
  return { view: shown, scene, stacks: playback.stacks, told };
}
