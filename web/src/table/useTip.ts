import { useEffect, useRef } from "preact/hooks";
import { rankOf } from "../base/art";
import { t } from "../base/language";
import { powersOf } from "../base/powers";
import { type EventData, RANKS, type ViewData } from "../protocol";
import { tipsRead } from "../saved/progress";
import { can } from "./choosing";
import type { Scene } from "./useScenes";

/** A tip is shown each time its rule applies, until it has been on screen for this long in all. */
const READING_MS = 3000;

const shownMs = new Map<string, number>();

interface Tip {
  id: string;
  rank?: string;
  count?: number;
}

/** The special rules that `event` shows. */
function rulesShown(event: EventData, view: ViewData): (string | false)[] {
  const { type, how, cards = [], rank } = event;
  if (type === "burn") return [how === "run" ? (rank === "6" ? "sixes" : "run") : "burn"];
  if (type === "pickup")
    return [
      how === "power" && "finish",
      !!event.face_up && (view.rules.pickup_takes_face_up === true ? "take-face-up" : "take-one"),
    ];
  if (type === "play" || (type === "flip" && how === "fits")) {
    const played = rank ?? rankOf(cards[0] ?? "");
    const powers = powersOf(view.rules, played);
    return [
      (!!rank || powers.includes("any_rank")) && "any-rank",
      type === "flip" && "flip",
      powers.includes("reset") && `reset-${view.rules.two}`,
      powers.includes("see_through") && "see-through",
      powers.includes("lower") && "lower",
      powers.includes("below") && "below",
      powers.includes("mirror") && "mirror",
      powers.includes("choose") && "choose",
      !!view.rules.follows[played] && "follows",
      how === "jump" && "jump",
      how === "match" && "match",
      !!event.face_up && event.face_up < cards.length && "last-match",
    ];
  }
  if (type === "draw") return [view.phase === "add" && "match"];
  if (type === "give") return [view.rules.give_to === "chosen" ? "give-chosen" : "give"];
  // Being given an empty pile costs a turn too, even where no card skips.
  if (type === "skip") return [RANKS.some((r) => powersOf(view.rules, r).includes("skip")) && type];
  return [["flip", "try", "reverse", "again", "face_up_to_hand"].includes(type) && type];
}

function tipsFor(events: EventData[], view: ViewData): Tip[] {
  if (view.phase === "swap") {
    const stacking = can(view, "stack");
    return view.moves.length === 0 ? [] : [...(stacking ? [{ id: "stack" }] : []), { id: "deal" }];
  }
  if (view.phase === "opening") return view.rules.opening === "call" ? [{ id: "calling" }] : [];
  // A tip would cover the players that the viewer must choose from.
  if (can(view, "seat")) return [];
  return events.flatMap((event) =>
    rulesShown(event, view).flatMap((id) => {
      const count = (id === "sixes" && view.rules.sixes_to_burn) || view.rules.run_to_burn;
      return id ? [{ id, rank: event.rank ?? rankOf(event.cards?.at(-1) ?? ""), count }] : [];
    }),
  );
}

/** Returns a tip on a special rule that the latest move shows, unless it has been read already. */
export function useTip(scene: Scene, view: ViewData, wanted: boolean): string | undefined {
  const latest = useRef<{ scene?: Scene; moment?: string; tip?: Tip }>({}).current;
  const moment = `${view.phase} ${view.move_count} ${view.phase === "swap" && view.moves.length > 0}`;
  const moved = scene !== latest.scene && (scene.events.length > 0 || !!scene.blind);
  if (moved || moment !== latest.moment) {
    const unread = ({ id }: Tip) =>
      !tipsRead.peek().includes(id) || (moment === latest.moment && id === latest.tip?.id);
    latest.tip = tipsFor(moved ? scene.events : [], view).find(unread);
  }
  Object.assign(latest, { scene, moment });

  const tip = wanted ? latest.tip : undefined;
  const id = tip?.id;
  useEffect(() => {
    if (!id) return;
    const [since, earlier] = [performance.now(), shownMs.get(id) ?? 0];
    const timer = setTimeout(() => {
      tipsRead.value = [...new Set([...tipsRead.value, id])];
    }, READING_MS - earlier);
    return () => {
      clearTimeout(timer);
      shownMs.set(id, earlier + performance.now() - since);
    };
  }, [id]);
  return tip && t(`table-tip-${tip.id}`, { ...tip });
}
