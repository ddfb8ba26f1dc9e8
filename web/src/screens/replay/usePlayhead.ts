import { useEffect, useState } from "preact/hooks";
import { toast } from "../../base/ui";
import { failureText } from "../../connection/Failure";
import type { EventData, OpenFrame } from "../../protocol";
import type { ReplaySource } from "./ReplaySource";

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
function show(source: ReplaySource, number: number, before?: Shown): Shown {
  const frame = source.frame(number) as OpenFrame;
  const first = before?.number === number - 1 ? number : Math.max(0, number - MOVES_LOGGED);
  const events = before?.number === number - 1 ? [...before.events] : [];
  for (let each = first; each <= number; each++) {
    events.push(...(source.frame(each)?.events ?? []).map((event) => ({ ...event })));
  }
  return { number, frame, events };
}

/** The replay's position. `wanted` is ahead of `shown` while its frame is being fetched. */
export function usePlayhead(source: ReplaySource) {
  const [shown, setShown] = useState(() => show(source, 0));
  const [wanted, setWanted] = useState(0);
  const [running, setRunning] = useState(false);
  const playing = running && wanted < source.last;

  function move(to: number): void {
    const number = Math.max(0, Math.min(source.last, to));
    setWanted(number);
    if (source.frame(number))
      setShown((now) => (now.number === number ? now : show(source, number, now)));
  }

  useEffect(() => {
    if (wanted === shown.number) return;
    let current = true;
    const fail = (failure: unknown) => {
      if (!current) return;
      toast(failureText(failure));
      setRunning(false);
      setWanted(shown.number);
    };
    const fetch = () => source.load(wanted).then(() => current && move(wanted), fail);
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
      if (!playing) move(wanted < source.last ? wanted + 1 : 0);
      setRunning(!playing);
    },
  };
}
