import { t } from "../../base/language";
import { playerOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";
import type { Reaction } from "../../protocol";
import { botsReact } from "../../saved/settings";
import type { TablePlayer } from "../../table";
import { expressionOf } from "../ladder/expression";

export const EMOJI: Record<Reaction, string> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  oops: "🙈",
  think: "🤔",
  fire: "🔥",
  heart: "💛",
  hat: "🎩",
};

/** The room's players by seat, as the table draws them. */
export function seating({ connection, state }: InRoom): TablePlayer[] {
  const bots = state.room.seats.map((id) => playerOf(state, id)?.bot);
  const lively = botsReact.value && state.room.settings.reactions;
  return state.room.seats.map((id, seat) => {
    const player = playerOf(state, id);
    const latest = connection.reactions.value.find((reaction) => reaction.player === id);
    return {
      name: player?.name ?? t("default-name"),
      seed: String(player?.colour),
      face: player?.face,
      bot: Boolean(player?.bot),
      hat: player?.hat,
      away: player?.away,
      standIn: player?.stand_in || (player?.left && !player.bot),
      expression: lively && bots[seat] ? (events) => expressionOf(events, seat, bots) : undefined,
      reaction: latest && { id: latest.id, text: EMOJI[latest.reaction] },
    };
  });
}
