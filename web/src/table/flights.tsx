/** Cards in flight are only decoration, as the table beneath already shows the new view. */

import { render } from "preact";
import { Card, CardBack } from "../base/art";
import { BLIND_MS } from "./useScenes";

export const FLIGHT_MS = 320;
const EASE = "cubic-bezier(.2,.7,.3,1)";

/** Returns the keyframe that moves an element from `home` to `there`. */
function over(home: DOMRect, there: DOMRect) {
  const dx = there.x + there.width / 2 - home.x - home.width / 2;
  const dy = there.y + there.height / 2 - home.y - home.height / 2;
  return { translate: `${dx}px ${dy}px`, scale: `${there.width / (home.width || 1)}` };
}

const HOME = { translate: "0px 0px", scale: "1" };

/** Brings a card that is already in its place in from somewhere else. */
export function arrive(
  card: Element,
  from: DOMRect,
  delay = 0,
  home = card.getBoundingClientRect(),
): void {
  const start = over(home, from);
  card.animate(
    [
      { ...start, opacity: delay ? 0 : 1 },
      { ...start, opacity: 1, offset: 0.01 },
      { ...HOME, opacity: 1 },
    ],
    {
      duration: FLIGHT_MS,
      delay,
      easing: EASE,
      fill: "backwards",
    },
  );
}

export function layAt(air: HTMLElement, element: HTMLElement, home: DOMRect): void {
  const origin = air.getBoundingClientRect();
  Object.assign(element.style, {
    left: `${home.x - origin.x}px`,
    top: `${home.y - origin.y}px`,
    width: `${home.width}px`,
  });
}

function flyingCard(air: HTMLElement, home: DOMRect, card: string | undefined): HTMLElement {
  const element = air.appendChild(document.createElement("div"));
  element.className = "table-card table-ghost";
  layAt(air, element, home);
  render(card ? <Card card={card} /> : <CardBack />, element);
  return element;
}

function vanishAfter(animation: Animation, element: HTMLElement): void {
  animation.onfinish = animation.oncancel = () => element.remove();
}

/** Sends a card, or a card's back, to somewhere that does not show it. */
export function depart(
  air: HTMLElement,
  card: string | undefined,
  from: DOMRect,
  to: DOMRect,
  delay = 0,
): void {
  const element = flyingCard(air, from, card);
  const end = over(from, to);
  const frames = [
    { ...HOME, opacity: 1 },
    { ...end, opacity: 1, offset: 0.9 },
    { ...end, opacity: 0 },
  ];
  vanishAfter(
    element.animate(frames, { duration: FLIGHT_MS * 1.4, delay, easing: "ease-in-out" }),
    element,
  );
}

interface Launch {
  /** The `data-spot` by which the next scene finds the card in flight. */
  name: string;
  /** The rectangle of the layer that cards fly in. */
  origin: DOMRect;
  from: DOMRect;
  to: DOMRect;
  /** False if `card` also stands for other cards, which stay where they are. */
  hide: boolean;
}

/** Flies a copy of one of the viewer's cards to the pile, where it waits to be taken away. */
export function launch(air: HTMLElement, card: HTMLElement, flight: Launch) {
  const { name, origin, from, to, hide } = flight;
  const copy = document.createElement("div");
  copy.className = `${card.className} table-ghost launched`;
  copy.dataset.spot = name;
  copy.style.cssText = `left:${from.x - origin.x}px;top:${from.y - origin.y}px;width:${from.width}px`;
  copy.append((card.firstElementChild as Element).cloneNode(true));
  air.append(copy);
  if (hide) card.style.opacity = "0";
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const landed = `translate(${dx}px, ${dy}px) scale(${to.width / (from.width || 1)})`;
  const animation = copy.animate(
    { transform: ["none", landed] },
    { duration: FLIGHT_MS, easing: EASE, fill: "both" },
  );
  const remove = () => {
    copy.remove();
    card.style.opacity = "";
  };
  const bringBack = () => {
    animation.onfinish = remove;
    animation.reverse();
  };
  return { remove, bringBack };
}

/** Holds a blind card over the pile, shakes it and turns it over. Returns the clean-up. */
export function turnOver(
  air: HTMLElement,
  card: string,
  fits: boolean,
  from: DOMRect,
  pile: DOMRect,
) {
  const [back, face] = [flyingCard(air, pile, undefined), flyingCard(air, pile, card)];
  for (const side of [back, face]) side.classList.add("turning");
  const held = { translate: "0px -24%", scale: "1.45" };
  const pose = (offset: number, place: object, width: number, lean = 0) => ({
    ...place,
    offset,
    transform: `rotate(${lean}deg) scaleX(${width})`,
    easing: "ease-in-out",
  });
  const timing = { duration: BLIND_MS, fill: "both" } as const;
  back.animate(
    [
      pose(0, over(pile, from), 1),
      pose(0.22, held, 1),
      ...[0.28, 0.34, 0.4].map((offset, i) => pose(offset, held, 1, i % 2 ? 4 : -4)),
      pose(0.46, held, 1),
      pose(0.54, held, 0),
      pose(1, held, 0),
    ],
    timing,
  );
  face.classList.add(fits ? "fits" : "misses");
  face.animate(
    [
      pose(0, held, 0),
      pose(0.54, held, 0),
      pose(0.62, held, 1),
      ...[0.7, 0.76, 0.82].map((offset, i) => pose(offset, held, 1, fits ? 0 : i % 2 ? 9 : -9)),
      pose(0.88, held, 1),
      pose(1, HOME, 1),
    ],
    timing,
  );
  return () => {
    back.remove();
    face.remove();
  };
}
