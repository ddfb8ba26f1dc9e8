/** Animates and sounds each scene, from where the cards were and where they are now. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { play, type Sound } from "../base/sound";
import type { EventData, ViewData } from "../protocol";
import { reducedMotion } from "../saved/settings";
import { arrive, depart, FLIGHT_MS, layAt, turnOver } from "./flights";
import type { Layout } from "./layout";
import type { Scene } from "./useScenes";

/** Where things are, by their `data-spot`: "stock", "2 hand", "2 up 7H 0", "2 hand 7H 0" and so on. */
type Spots = Map<string, { element: Element; rect: DOMRect }>;

const MOST_IN_FLIGHT = 9;
const SOUNDS: Partial<Record<EventData["type"], [Sound, number]>> = {
  deal: ["deal", 0],
  swap: ["draw", 0],
  stack: ["play", 0],
  reveal: ["deal", 0],
  play: ["play", FLIGHT_MS / 2],
  flip: ["play", 0],
  try: ["play", 0],
  draw: ["draw", FLIGHT_MS],
  pickup: ["pickup", 0],
  burn: ["burn", FLIGHT_MS],
  out: ["out", FLIGHT_MS],
};

function measure(board: HTMLElement | null): Spots {
  const spots: Spots = new Map();
  if (reducedMotion.peek()) return spots;
  for (const element of board?.querySelectorAll<HTMLElement>("[data-spot]") ?? []) {
    const place = { element, rect: element.getBoundingClientRect() };
    for (const name of element.dataset.spot?.split(",") ?? []) spots.set(name, place);
  }
  return spots;
}

function animateScene(air: HTMLElement, view: ViewData, scene: Scene, before: Spots, now: Spots) {
  const rect = (name: string) => (now.get(name) ?? before.get(name))?.rect;
  const [stock, pile, burnt] = [rect("stock"), rect("pile"), rect("burnt")];
  if (!stock || !pile || !burnt) return;
  const gone = [...before].filter(([name]) => !now.has(name));
  /** Where a card that has just left a seat was lying. */
  const origin = (seat: number | undefined, what: string) => {
    const i = gone.findIndex(([name]) => name.startsWith(`${seat} `) && name.includes(` ${what} `));
    return i < 0 ? undefined : gone.splice(i, 1)[0]?.[1].rect;
  };

  const { blind, events } = scene;
  if (blind) {
    const from = (blind.type === "flip" && origin(blind.seat, "down")) || stock;
    return turnOver(air, blind.cards?.[0] ?? "", blind.how === "fits", from, pile);
  }
  if (events.some(({ type }) => type === "deal")) {
    const layer = (name: string) => ["down", "up", "hand"].indexOf(name.split(" ")[1] ?? "");
    const dealt = [...now]
      .filter(([name]) => layer(name) >= 0)
      .sort(([a], [b]) => layer(a) - layer(b));
    for (const [i, [, spot]] of dealt.entries()) {
      arrive(spot.element, stock, 1 + (900 * i) / dealt.length, spot.rect);
    }
    return;
  }

  for (const { type, seat, cards = [], count = 0 } of events) {
    const hand = rect(`${seat} hand`);
    if (type === "play" || type === "turn_up") {
      for (const [i, card] of cards.entries()) {
        const from = origin(seat, card) ?? hand ?? stock;
        const index = view.pile.length - cards.length + i;
        const landed = view.pile[index] === card && now.get(`pile ${index}`);
        if (!landed) continue;
        arrive(landed.element, from, 0, landed.rect);
        // The viewer's cards lie above the pile, for dragging, but not above a card in flight.
        landed.element.closest(".table-middle")?.animate({ zIndex: [4, 4] }, FLIGHT_MS);
      }
    } else if (type === "give") {
      for (const card of cards) depart(air, card, pile, burnt, FLIGHT_MS);
    } else if (hand && seat !== view.seat && (type === "draw" || type === "pickup")) {
      for (let i = Math.min(count, MOST_IN_FLIGHT); i > 0; i--) {
        if (type === "pickup") depart(air, cards.at(-i), pile, hand, (i - 1) * 45);
        else depart(air, undefined, stock, hand, FLIGHT_MS / 2 + i * 70);
      }
    }
  }

  const took = events.some(({ type, seat }) => type === "pickup" && seat === view.seat);
  const stacker = events.find(({ type }) => type === "stack")?.seat;
  const arrivals = [...now].filter(([name]) => /^\d+ (hand|up) /.test(name) && !before.has(name));
  for (const [i, [name, spot]] of arrivals.entries()) {
    const [seat, zone, card = ""] = name.split(" ");
    const swapped =
      origin(stacker ?? Number(seat), card) ??
      (zone === "up" ? rect(`${stacker ?? seat} hand`) : undefined);
    const wait = took ? (300 * i) / arrivals.length : FLIGHT_MS / 2 + i * 70;
    arrive(spot.element, swapped ?? (took ? pile : stock), swapped ? 0 : wait, spot.rect);
  }
}

export function useMotion(
  board: RefObject<HTMLElement | null>,
  view: ViewData,
  scene: Scene,
  layout: Layout | undefined,
) {
  const eventful = !!layout && (scene.events.length > 0 || !!scene.blind);
  // This runs while the page still shows the scene before.
  const before = useMemo(() => measure(eventful ? board.current : null), [scene, eventful]);
  useLayoutEffect(() => {
    if (!eventful) return;
    if (scene.blind) play("flip");
    for (const type of new Set(scene.events.map((event) => event.type))) {
      const sound = SOUNDS[type];
      if (sound) play(...sound);
    }
    const air = board.current?.querySelector<HTMLElement>(".table-air");
    if (air) return animateScene(air, view, scene, before, measure(board.current));
  }, [scene, eventful]);
  // A phone can be rotated while a blind card is turning, and the card must follow the pile.
  useLayoutEffect(() => {
    const air = board.current?.querySelector<HTMLElement>(".table-air");
    const pile = scene.blind && measure(board.current).get("pile");
    if (!air || !pile) return;
    for (const side of air.querySelectorAll<HTMLElement>(".turning")) layAt(air, side, pile.rect);
  }, [layout]);
}
