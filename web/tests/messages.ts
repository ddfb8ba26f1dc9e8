/** Messages with only the fields that the unit tests read. */

import type { RoomInfo, StateMessage, ViewData } from "../src/protocol";

export function view(fields: Partial<ViewData> = {}): ViewData {
  const rules = { powers: { 2: "wild reset", 10: "wild burn" } };
  const plain = { phase: "play", seat: 0, turn: 0, move_count: 0, hand: [], moves: [], rules };
  return { ...plain, ...fields } as ViewData;
}

export function state(
  version: number,
  fields: Partial<StateMessage> = {},
  room: Partial<RoomInfo> = {},
): StateMessage {
  return {
    type: "state",
    version,
    step: version,
    you: [],
    room: { game: 1, players: [], ...room },
    views: [view({ move_count: version })],
    events: [],
    notices: [],
    ...fields,
  } as StateMessage;
}
