import { useEffect, useState } from "preact/hooks";
import { api } from "../connection/api";
import type { EventData, Frame, Lesson } from "../protocol";
import { reducedMotion } from "../settings";
import { BLIND_MS } from "../table/useScenes";

const REPLY_MS = 1700;
const BURN_MS = 600;
const LAST_LOOK_MS = 900;

interface Progress {
  moves: string[];
  answer: Lesson;
  /** The events before the answer's. */
  earlier: EventData[];
  /** The topic that the latest move was made for. */
  finished: string | null;
  /** How many of the answer's frames have had their time on show. */
  watched: number;
}

/** How long a frame needs. The coach must not give away a card that is still being turned over. */
function pauseAfter({ events }: Frame, last: boolean): number {
  const has = (wanted: string) => events.some(({ type }) => type === wanted);
  const turning = has("flip") && !reducedMotion.peek() ? BLIND_MS : 0;
  if (last) return turning && turning + LAST_LOOK_MS;
  return turning + REPLY_MS + (has("burn") ? BURN_MS : 0);
}

const eventsOf = (frames: Frame[]) => frames.flatMap(({ events }) => events);

/** The guided game, which the server plays out and this hook paces. */
export function useLesson() {
  const [progress, setProgress] = useState<Progress>();
  const frames = progress?.answer.frames ?? [];
  const at = Math.min(progress?.watched ?? 0, frames.length - 1);
  const frame = frames[at];
  const pause = frame && at === progress?.watched ? pauseAfter(frame, at === frames.length - 1) : 0;

  useEffect(() => {
    if (!progress || !pause) return;
    const timer = setTimeout(() => setProgress({ ...progress, watched: at + 1 }), pause);
    return () => clearTimeout(timer);
  }, [progress]);

  async function reach(moves: string[], before?: Progress): Promise<void> {
    const answer = await api<Lesson>("lesson", { moves });
    const earlier = before ? [...before.earlier, ...eventsOf(before.answer.frames)] : [];
    setProgress({ moves, answer, earlier, finished: before?.answer.topic ?? null, watched: 0 });
  }

  const start = () => reach([]);
  if (!progress || !frame) return { start };
  const { answer, earlier, finished, moves } = progress;
  const game = {
    view: frame.view,
    events: [...earlier, ...eventsOf(frames.slice(0, at + 1))],
    /** While this is true, `topic` is the one just finished. */
    watching: pause > 0,
    topic: pause ? finished : answer.topic,
    suggested: pause ? undefined : (answer.move ?? undefined),
    done: moves.length,
    steps: answer.steps,
    move: (move: string) => reach([...moves, move], progress),
  };
  return { start, game };
}

export type GuidedGame = NonNullable<ReturnType<typeof useLesson>["game"]>;
