import type { ComponentChildren } from "preact";
import type { Mood } from "../base/art/faces";
import type { EventData, MoveData, ViewData } from "../protocol";

export interface Expression {
  mood: Mood;
  /** These take the place of the name, where they can hide no card. */
  words?: string;
}

export interface TablePlayer {
  name: string;
  /** Chooses a person's face. The name is used if this is not given. */
  seed?: string;
  /** An animal. Without one, the face is a smiley. */
  face?: string | null;
  bot?: boolean;
  /** The hat being worn, and for the idiot the one to be crowned with. */
  hat?: string | null;
  away?: boolean;
  standIn?: boolean;
  /** The reaction is shown for as long as it is given. A new `id` makes it pop up again. */
  reaction?: { id: string | number; text: string };
  /** How the player takes the events that the table has shown so far. */
  expression?: (events: EventData[]) => Expression | undefined;
}

/** One seat's hidden cards, for a replay. */
export interface Revealed {
  hand: string[];
  down: string[];
}

export interface TableProps {
  view: ViewData;
  /** By seat. */
  players: TablePlayer[];
  /**
   * The game so far, oldest first. Whatever follows the last object seen is animated, sounded and
   * announced. If that object has gone, the table jumps to the view.
   */
  events: EventData[];
  /** Resolves to the refusal's text, if any. Without `onMove`, the table can only be looked at. */
  onMove?: (move: MoveData) => Promise<string | undefined>;
  /** Buttons for the close-up of a seat. */
  seatActions?: (seat: number) => ComponentChildren;
  /** Whether to lay the table out to be read from a distance, as on a TV. */
  big?: boolean;
  /** A column beside the table. */
  aside?: ComponentChildren;
  /** A strip above the table, which hides nothing. */
  note?: ComponentChildren;
  /** Whether the note says what to do, so that a small screen can spare the prompt. */
  coached?: boolean;
  /** Covers the whole table once its animations have ended. */
  overlay?: ComponentChildren;
  /** The cards that the idiot was left with, for the crowning. */
  leftWith?: string[];
  /** Buttons for the crowning. */
  ending?: ComponentChildren;
  /** Says that the game is paused, in place of whose turn it is. */
  paused?: boolean;
  /** Takes the place of the buttons when the viewer has no cards or may not move. */
  whenIdle?: ComponentChildren;
  /** Whether to explain each special rule the first time it happens. True if not given. */
  tips?: boolean;
  /** Whether a finished game shows the crowning and not the table. True if not given. */
  crowning?: boolean;
  /** A move to point out. */
  suggested?: MoveData;
  /** By seat. */
  revealed?: Revealed[];
}
