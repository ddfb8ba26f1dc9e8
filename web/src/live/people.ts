import type { PlayerInfo, RoomInfo, StateMessage } from "../protocol";

export function playerOf({ room }: StateMessage, id: string | null | undefined) {
  return room.players.find((player) => player.id === id);
}

export function nameOf(state: StateMessage, id: string | null | undefined): string {
  return playerOf(state, id)?.name ?? "";
}

/** Names with commas between them. Each is isolated, so a right-to-left one keeps its place. */
export function listNames(players: { name: string }[]): string {
  return players.map(({ name }) => `\u2068${name}\u2069`).join(", ");
}

export function isHost({ you, room }: StateMessage): boolean {
  return room.host !== null && you.includes(room.host);
}

/** True for the host, and for any player while the room leaves this command open to all. */
export function may(state: StateMessage, command: RoomInfo["anyone_may"][number]): boolean {
  return isHost(state) || (state.you.length > 0 && state.room.anyone_may.includes(command));
}

/** Everyone who has not left, in the order of the next deal. */
export function currentPlayers({ room }: StateMessage): PlayerInfo[] {
  return room.players.filter((player) => !player.left);
}

/** The people who would be dealt in if they were here. */
export function missing(state: StateMessage): PlayerInfo[] {
  const { dealt_in } = state.room;
  return currentPlayers(state).filter(
    ({ id, sitting_out }) => !sitting_out && !dealt_in.includes(id),
  );
}

export function people(state: StateMessage): PlayerInfo[] {
  return currentPlayers(state).filter((player) => !player.bot);
}

/** True for someone playing by themselves against bots. */
export function alone(state: StateMessage): boolean {
  return state.you.length === 1 && people(state).length === 1;
}

/** Whether the game waits for the choice of any player on this device. */
export const mustChoose = ({ views }: StateMessage) => views.some((view) => view.must_choose);

/** The people on other devices who owe a move. */
export function awaited(state: StateMessage): PlayerInfo[] {
  const { room, you, views } = state;
  const [view] = views;
  if (!view || room.paused || you.length === 0) return [];
  return people(state).filter(
    ({ id, seat }) => !you.includes(id) && view.awaited.includes(seat ?? -1),
  );
}
