import { useEffect, useState } from "preact/hooks";
import { rankOf } from "../art";
import { t } from "../language";
import { powersOf } from "../powers";
import type { EventData, ViewData } from "../protocol";
import { remembered } from "../remembered";
import type { Scene } from "./useScenes";

const TIP_MS = 7000;
const taught = remembered<string[]>("tips", []);

interface Tip {
  id: string;
  rank?: string;
  count?: number;
}

/** The special rule that `event` is a case of. */
function rulesShown(event: EventData, view: ViewData): (string | false)[] {
  const { type, how, cards = [], rank } = event;
  if (type === "burn") return [how === "run" ? (rank === "6" ? "sixes" : "run") : "burn"];
  if (type === "pickup") return [how === "power" && "finish", !!event.face_up && "take-face-up"];
  if (type === "play" || (type === "flip" && how === "fits")) {
    const powers = powersOf(view.rules, rankOf(cards[0] ?? ""));
    return [
      type === "flip" && "flip",
      powers.includes("reset") && `reset-${view.rules.two}`,
      powers.includes("see_through") && "see-through",
      powers.includes("lower") && "lower",
      how === "jump" && "jump",
      how === "match" && "match",
      !!event.face_up && event.face_up < cards.length && "last-match",
    ];
  }
  if (type === "draw") return [view.phase === "add" && "match"];
  if (type === "calling") return [how === "call" && "calling"];
  return [["deal", "flip", "try", "give", "reverse", "skip", "again"].includes(type) && type];
}

/** A line on each special rule, the first time that this device sees it happen. */
export function useTip(scene: Scene, view: ViewData, wanted: boolean): string | undefined {
  const [queue, setQueue] = useState<Tip[]>([]);
  useEffect(() => {
    if (!wanted) return;
    const fresh: Tip[] = [];
    for (const event of scene.events) {
      for (const id of rulesShown(event, view)) {
        if (!id || (id === "deal" && view.phase !== "swap")) continue;
        if (taught.value.includes(id) || [...queue, ...fresh].some((tip) => tip.id === id))
          continue;
        const count = (id === "sixes" && view.rules.sixes_to_burn) || view.rules.run_to_burn;
        fresh.push({ id, rank: event.rank ?? rankOf(event.cards?.at(-1) ?? ""), count });
      }
    }
    // The advice on swapping and opening is no use once those are over.
    const current = ({ id }: Tip) =>
      (id !== "deal" || view.phase === "swap") && (id !== "calling" || view.phase === "opening");
    const next = [...queue, ...fresh].filter(current);
    if (fresh.length > 0 || next.length < queue.length) setQueue(next);
  }, [scene]);

  const [tip] = queue;
  useEffect(() => {
    if (!tip) return;
    taught.value = [...taught.value, tip.id];
    if (tip.id === "deal") return;
    const timer = setTimeout(() => setQueue((now) => now.filter((other) => other !== tip)), TIP_MS);
    return () => clearTimeout(timer);
  }, [tip]);
  return tip && wanted ? t(`table-tip-${tip.id}`, { ...tip }) : undefined;
}
