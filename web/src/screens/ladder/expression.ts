/** How a bot takes what has just happened. It reads only events' types, seats and counts. */

import type { Mood } from "../../base/art/faces";
import { hasMessage, t } from "../../base/language";
import type { EventData } from "../../protocol";
import type { Expression } from "../../table/props";

/** A reaction lasts for this many events, which is about one round for two players. */
const LASTS = 4;
const BIG_PILE = 4;

/** The mood and the remark, for something that the bot did itself or that another did. */
function feeling({ type, how, count = 0 }: EventData, own: boolean): [Mood, string] | undefined {
  if (type === "deal") return ["glad", "hello"];
  if (type === "out") return ["glad", own ? "phew" : "well-played"];
  if (type === "burn") return own ? ["glad", "whoosh"] : ["amazed", "good-burn"];
  if (type === "flip" && how === "fits") return own ? ["glad", "phew"] : ["amazed", "lucky"];
  if (type === "pickup" && count >= BIG_PILE)
    return own ? ["amazed", "pickup"] : ["sorry", "never-mind"];
}

/**
 * The bot at `seat` makes a face at each notable event, and says a word at about half of them.
 * Only one bot speaks at a time: the one who made the move, or else the first of the `bots`.
 */
export function expressionOf(
  events: EventData[],
  seat: number,
  bots: readonly (string | null | undefined)[],
): Expression | undefined {
  for (let index = events.length - 1; index >= Math.max(0, events.length - LASTS); index--) {
    const event = events[index] as EventData;
    const [mood, remark] = feeling(event, event.seat === seat) ?? [];
    if (!mood) continue;
    const speaker = bots[event.seat ?? -1] ? event.seat : bots.findIndex(Boolean);
    if (speaker !== seat || index % 4 >= 2) return { mood };
    const inCharacter = `character-${bots[seat]}`;
    if (remark !== "hello" && remark !== "pickup") return { mood, words: t(`remark.${remark}`) };
    return hasMessage(inCharacter) ? { mood, words: t(`${inCharacter}.${remark}`) } : { mood };
  }
}
