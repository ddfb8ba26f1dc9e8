import { useEffect, useState } from "preact/hooks";
import { inWords } from "../connection/api";
import type { EventData, OpenFrame } from "../protocol";
import { toast } from "../ui";
import type { Reel } from "./Reel";

const MOVE_MS = 1100;
const SPECTACLE_MS = 2400;
/** A slider that is dragged across a long game should not fetch all that it passes. */
const SETTLE_MS = 150;
const MOVES_LOGGED = 200;

interface Shown {
  number: number;
  frame: OpenFrame;
  events: EventData[];
}

/** The table animates events that are appended, and jumps when they are all new objects. */
function show(reel: Reel, number: number, before?: Shown): Shown {
  const frame = reel.frame(number) as OpenFrame;
  const first = before?.number === number - 1 ? number : Math.max(0, number - MOVES_LOGGED);
  const events = before?.number === number - 1 ? [...before.events] : [];
  for (let each = first; each <= number; each++) {
    events.push(...(reel.frame(each)?.events ?? []).map((event) => ({ ...event })));
  }
  return { number, frame, events };
}

/** Where the replay stands. `wanted` runs ahead of `shown` while its frame is being fetched. */
export function usePlayhead(reel: Reel) {
  const [shown, setShown] = useState(() => show(reel, 0));
  const [wanted, setWanted] = useState(0);
  const [running, setRunning] = useState(false);
  const playing = running && wanted < reel.last;

  function move(to: number): void {
    const number = Math.max(0, Math.min(reel.last, to));
    setWanted(number);
    if (reel.frame(number))
      setShown((now) => (now.number === number ? now : show(reel, number, now)));
  }

  useEffect(() => {
    if (wanted === shown.number) return;
    let current = true;
    const fail = (failure: unknown) => {
      if (!current) return;
      toast(inWords(failure));
      setRunning(false);
      setWanted(shown.number);
    };
    const fetch = () => reel.load(wanted).then(() => current && move(wanted), fail);
    const timer = setTimeout(fetch, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted, shown]);

  useEffect(() => {
    if (!playing || wanted !== shown.number) return;
    const slow = shown.frame.events.some(({ type }) => ["burn", "flip", "try"].includes(type));
    const timer = setTimeout(() => move(wanted + 1), slow ? SPECTACLE_MS : MOVE_MS);
    return () => clearTimeout(timer);
  }, [playing, wanted, shown]);

  return {
    shown,
    wanted,
    playing,
    goTo(number: number): void {
      setRunning(false);
      move(number);
    },
    toggle(): void {
      if (!playing) move(wanted < reel.last ? wanted + 1 : 0);
      setRunning(!playing);
    },
  };
}
