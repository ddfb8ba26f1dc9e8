/** The layout depends only on the screen and the number of seats, so that nothing jumps in play. */

import { type Box, box, clamp } from "./box";
import { inRing, inRows, type Seating } from "./seating";

interface Areas {
  seating: Seating;
  /** The stitched patch of felt. */
  cloth: Box;
  /** Whether there is space to give the cloth a wooden rail. */
  railed?: boolean;
  middle: Box;
  talk: Box;
  /** Whether the prompt has no space of its own, and lies over the seats when it is needed. */
  floating?: boolean;
  /** Whether a tip goes at the top, because over the prompt it would cover what the pile needs. */
  tipOnTop?: boolean;
  log: Box;
  actions: Box;
  /** The boxes for the viewer's own face and cards. A spectator has none. */
  own?: { face: Box; stacks: Box; hand: Box };
}

export interface Layout extends Areas {
  /** The number of pixels in one unit of the boxes. */
  unit: number;
  /** How much larger than the rest the prompt, the labels and the buttons are written. */
  text: number;
  /** The box for the ranks to call, which lies over the middle. */
  calls: Box;
  width: number;
  height: number;
}

interface Occupancy {
  /** How many seats there are beside the viewer's. */
  others: number;
  seated: boolean;
  /** How many stacks each seat was dealt. */
  stacks: number;
  /** Whether every seat's cards are on show. */
  open: boolean;
  big: boolean;
  /** Whether a coach above the table says what to do. */
  coached: boolean;
}

const EDGE = 8;
const TALK = 60;
const TARGET = 44;
const LEAST_CLOTH = 230;
const LEAST_UPRIGHT = 440;
const LEAST_WIDTH = 300;
const LEAST_SIDEWAYS = 270;
const MOST_TEXT = 1.5;
const ROOMY_UPRIGHT = 530;
/** The further height that text twice as large needs, for the prompt's lines and the buttons. */
const FOR_TEXT = { talk: 150, actions: 40, both: 190 };

const centred = (within: Box, y: number, w: number, h: number) =>
  box(within.x + (within.w - w) / 2, y, w, h);

/** Chooses a size between the least and the most, according to the spare height. */
const stretch = (spare: number) => (least: number, most: number) =>
  least + (most - least) * clamp(spare, 0, 1);

function upright(w: number, h: number, occupancy: Occupancy, text: number): Areas {
  const { others, seated, open, coached, stacks } = occupancy;
  const more = text - 1;
  const size = stretch((h - 490 - more * FOR_TEXT.both - Math.max(0, others - 4) * 5) / 250);
  const band = (bottom: number, height: number) => box(EDGE, bottom - height, w - 2 * EDGE, height);
  const actions = band(h - EDGE, size(46, 56) + more * FOR_TEXT.actions);
  const hand = band(actions.y - 6, size(100, 140));
  const mine = band(hand.y - 2, size(56, 82));
  const floating = coached && h < LEAST_UPRIGHT;
  const talk = band(
    floating ? TALK + 4 : (seated ? mine.y : actions.y) - 6,
    TALK + more * FOR_TEXT.talk,
  );
  const free = (floating ? mine.y : talk.y) - 6;
  const wanted = others <= 4 && seated && !open ? size(104, 170) : 90 * others;
  const seats = box(4, 0, w - 8, Math.min(wanted, free - size(82, 140)));
  const cloth = band(free, free - seats.h - 2);
  const tall = Math.min(cloth.h - 10, 150);
  const shared = {
    seating: inRows(seats, others, occupancy),
    cloth,
    middle: centred(cloth, cloth.y + (cloth.h - tall) / 2 + 2, Math.min(cloth.w - 16, 440), tall),
    talk,
    floating,
    tipOnTop: true,
  };
  const log = (row: Box) => box(w - EDGE - TARGET, row.y + (row.h - TARGET) / 2, TARGET, TARGET);
  if (!seated) return { ...shared, log: log(actions), actions: { ...actions, w: actions.w - 52 } };
  if (stacks > 5 && stacks * TARGET > mine.w - 120) {
    // The viewer's face makes way, so that each stack is still wide enough for a finger.
    const own = {
      face: { ...actions, w: 52 },
      stacks: { ...mine, x: 2, w: w - EDGE - TARGET - 4 },
      hand,
    };
    return {
      ...shared,
      log: log(mine),
      actions: { ...actions, x: EDGE + 56, w: actions.w - 56 },
      own,
    };
  }
  const own = {
    face: { ...mine, w: 60 },
    stacks: centred(mine, mine.y, mine.w - 120, mine.h),
    hand,
  };
  return { ...shared, log: log(mine), actions, own };
}

function sideways(w: number, h: number, occupancy: Occupancy): Areas {
  const { others, seated } = occupancy;
  const size = stretch((h - 290 - Math.max(0, others - 8) * 3) / 200);
  const side = clamp(w * 0.29, 190, 280);
  const low = seated ? size(98, 140) : 48;
  const bottom = box(EDGE, h - 6 - low, w - 2 * EDGE, low);
  const tall = seated ? size(84, 150) : size(104, 170);
  const y = bottom.y - 4 - tall;
  const wide = Math.max(
    side * 0.8,
    Math.min(occupancy.stacks * (TARGET + 2), w - side - 2 * EDGE - LEAST_CLOTH),
  );
  const stacks = box(
    EDGE,
    y + (tall - size(64, 90)) / 2,
    seated && occupancy.stacks > 0 ? wide : 0,
    size(64, 90),
  );
  const cloth = box(EDGE + stacks.w + 4, y, w - side - stacks.w - 2 * EDGE - 10, tall);
  const actions = box(w - EDGE - side, bottom.y, side, low);
  return {
    seating: inRows(box(4, 4, w - 8, y - 6), others, occupancy),
    cloth,
    middle: centred(cloth, y + 7, Math.min(cloth.w - 12, 400), tall - 10),
    talk: box(actions.x, y, side, tall),
    log: box(EDGE + 8, h - 6 - TARGET, TARGET, TARGET),
    actions,
    own: seated
      ? {
          face: box(EDGE, bottom.y, 60, low - TARGET - 2),
          stacks,
          hand: box(EDGE + 64, bottom.y, actions.x - EDGE - 72, low),
        }
      : undefined,
  };
}

function round(w: number, h: number, occupancy: Occupancy): Areas {
  const { others, seated } = occupancy;
  const handTall = clamp(h * 0.23, 120, 160);
  const floor = seated ? h - handTall - 14 : h - EDGE;
  const { seating, inside } = inRing(box(16, 4, w - 32, floor - 4), others, occupancy, !seated);
  const cloth = box(inside.x + 8, inside.y + 4, inside.w - 16, inside.h - 8);
  const under = seated ? clamp(cloth.h * 0.3, 70, 100) : TALK;
  const beneath = centred(
    cloth,
    cloth.y + cloth.h - under - 20,
    Math.min(cloth.w - (seated ? 90 : 130), 440),
    under,
  );
  const tall = Math.min(beneath.y - cloth.y - 32, 190);
  const middle = centred(
    cloth,
    (cloth.y + beneath.y - tall) / 2 + 8,
    Math.min(cloth.w - 70, 500),
    tall,
  );
  const level = (x: number, size: number) => box(x, beneath.y + (under - size) / 2, size, size);
  const log = level(beneath.x + beneath.w - TARGET, TARGET);
  const shared = { seating, cloth, middle, log, railed: true };
  const side = clamp(w * 0.23, 200, 300);
  if (!seated) {
    const actions = box(w - inside.x + 16, h - 64, inside.x - 24, 60);
    return { ...shared, talk: { ...beneath, w: beneath.w - 52 }, actions };
  }
  const corner = (x: number) => box(x, h - 124, side - 28, 112);
  const own = {
    face: level(beneath.x, 68),
    stacks: centred(beneath, beneath.y, beneath.w - 144, under),
    hand: box(side, h - handTall - 10, w - 2 * side, handTall),
  };
  return { ...shared, own, talk: corner(16), actions: corner(w - side + 12) };
}

/**
 * Lays the table out in this many pixels. If there are too few, the table scrolls. With a `font`
 * larger than the usual 1, all of it is zoomed, and then the words alone grow, as far as fits.
 */
export function layOut(across: number, down: number, occupancy: Occupancy, font = 1): Layout {
  const tall = across < Math.max(down, 540);
  const zoom = Math.min(font, across / LEAST_WIDTH, down / (tall ? ROOMY_UPRIGHT : LEAST_SIDEWAYS));
  const least = Math.max(1, zoom);
  const spacious = !tall && across >= 780 * least && down >= 530 * least;
  const [plan, fullWidth, fullHeight] = tall
    ? [upright, 360, 600]
    : spacious
      ? [round, occupancy.big ? 860 : 1000, 600]
      : [sideways, 800, 400];
  const unit = Math.max(least, Math.min(across / fullWidth, down / fullHeight));
  const width = Math.max(across / unit, LEAST_WIDTH);
  const [leastTall, leastWide] = occupancy.coached
    ? [LEAST_UPRIGHT - TALK - 10, 240]
    : [LEAST_UPRIGHT, LEAST_SIDEWAYS];
  const height = Math.max(down / unit, tall ? leastTall : leastWide);
  const fitting = 1 + (height - LEAST_UPRIGHT) / FOR_TEXT.both;
  const text = tall ? clamp(Math.min(font / unit, fitting), 1, MOST_TEXT) : 1;
  const areas = plan(width, height, occupancy, text);
  const { middle, talk } = areas;
  const deep = Math.max(104, middle.h + 8);
  const calls = centred(middle, middle.y + middle.h + 2 - deep, Math.min(344, width), deep);
  // On a phone that is held sideways, the prompt is beside the ranks and must not be covered.
  if (plan === sideways) calls.x = Math.min(calls.x, talk.x - calls.w - 4);
  return { unit, text, width, height, calls, ...areas };
}
