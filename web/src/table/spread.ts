/** Where each of the viewer's own cards lies. */

import { type Box, box, CARD_SHAPE } from "./box";
import { byRank, faceUp, type Held } from "./cards";
import type { Stack } from "./stacks";

/** Something to tap: one card, a stack of one rank, or in a crowded hand all the cards of a rank. */
export interface Spot {
  key: string;
  held: [Held, ...Held[]];
  /** The part that no neighbour hides. The card itself may reach further. */
  box: Box;
  cardWidth: number;
  tilt: number;
  /** For a face-down card, which one. */
  place?: number;
  underneath?: boolean;
  /** In a hand of two rows. */
  small?: boolean;
}

const TARGET = 44;
const HEADROOM = 16;

export function spreadHand(hand: Held[], area: Box, unit: number): Spot[] {
  const width = Math.min((area.h - HEADROOM - 4) / CARD_SHAPE, area.w / 3);
  // Each card must show its rank, and enough of itself for a finger.
  const inOneRow = Math.floor((area.w - width) / Math.max(width * 0.46, TARGET / unit)) + 1;
  const groups = hand.length <= inOneRow ? hand.map((held) => [held]) : byRank(hand, (h) => h.rank);
  const positions =
    groups.length <= inOneRow ? fan(groups.length, area, width) : twoRows(groups.length, area);
  return positions.map((position, i) => {
    const held = groups[i] as Spot["held"];
    return { key: held[0].id, held, ...position };
  });
}

function fan(count: number, area: Box, cardWidth: number) {
  const step = Math.min(cardWidth * 0.96, (area.w - cardWidth) / Math.max(1, count - 1));
  const left = area.x + (area.w - cardWidth - step * (count - 1)) / 2;
  return Array.from({ length: count }, (_, i) => {
    const lean = (i - (count - 1) / 2) / Math.max(1, (count - 1) / 2);
    const y = area.y + HEADROOM - 2 + 4 * lean * lean;
    const reach = i === count - 1 ? cardWidth : step;
    return {
      box: box(left + i * step, y, reach, cardWidth * CARD_SHAPE),
      cardWidth,
      tilt: 3 * lean,
    };
  });
}

function twoRows(count: number, area: Box) {
  const across = Math.ceil(count / 2);
  const step = Math.min(area.w / across, 58);
  const cardWidth = Math.min(step - 4, (area.h * 0.52) / CARD_SHAPE);
  const tall = Math.max(TARGET, cardWidth * CARD_SHAPE);
  const pitch = Math.min(tall + 4, area.h - 4 - tall);
  return Array.from({ length: count }, (_, i) => {
    const [line, here] = i < across ? [0, across] : [1, count - across];
    const x = area.x + (area.w - here * step + step - cardWidth) / 2 + (i % across) * step;
    return {
      box: box(x, area.y + 4 + line * pitch, step, line ? tall : pitch),
      cardWidth,
      tilt: 0,
      small: true,
    };
  });
}

/** With `open`, face-down cards stick out far enough to be read. */
export function spreadStacks(stacks: Stack[], area: Box, open: boolean): Spot[] {
  const space = area.w / stacks.length;
  const peek = Math.max(6, area.h * 0.1);
  const cardWidth = Math.min(
    (area.h - peek * (area.h > 95 ? 2 : 1.3)) / CARD_SHAPE,
    open ? space / 1.55 : space - 4,
  );
  const shift = open ? cardWidth * 0.45 : peek * 0.9;
  const step = Math.min(space, Math.max(TARGET + 4, cardWidth * 1.12 + shift));
  const reach = Math.max(cardWidth, Math.min(TARGET, step));
  const left = area.x + (area.w - step * (stacks.length - 1) - reach - shift) / 2;
  const tall = cardWidth * CARD_SHAPE;
  const top = area.y + (area.h - tall) / 2;
  return stacks.flatMap(({ up, down }, i) => {
    const x = left + i * step;
    const spots: Spot[] = [];
    if (down) {
      const held: Held = { id: `down ${i}`, zone: "down", card: "", rank: "" };
      const bounds = box(x, top - peek * 0.5, reach, tall);
      spots.push({
        key: held.id,
        held: [held],
        box: bounds,
        cardWidth,
        tilt: 0,
        place: down,
        underneath: up.length > 0,
      });
    }
    if (up.length > 0) {
      const bounds = box(x + shift, top + peek * 0.5, reach, tall);
      spots.push({
        key: `up ${i}`,
        held: faceUp(up, i) as Spot["held"],
        box: bounds,
        cardWidth,
        tilt: 0,
      });
    }
    return spots;
  });
}
