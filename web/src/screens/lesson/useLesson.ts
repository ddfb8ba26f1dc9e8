import { useEffect, useState } from "preact/hooks";
import type { Frame, Lesson } from "../../protocol";
import { api } from "../../saved/api";
import { BEGINNING, lessonPlace, type Place } from "../../saved/lessonPlace";
import { reducedMotion } from "../../saved/settings";
import { BLIND_MS } from "../../table/useScenes";

const REPLY_MS = 1700;
const BURN_MS = 600;
const LAST_LOOK_MS = 900;

interface Progress extends Place {
  answer: Lesson;
  /** The topic that the latest move was made for. */
  finished: string | null;
  /** How many of the answer's frames have been shown for their full time. */
  watched: number;
}

/** How long to show a frame. The coach must not name a card that is still being turned over. */
function pauseAfter({ events }: Frame, last: boolean): number {
  const has = (wanted: string) => events.some(({ type }) => type === wanted);
  const turning = has("flip") && !reducedMotion.peek() ? BLIND_MS : 0;
  if (last) return turning && turning + LAST_LOOK_MS;
  return turning + REPLY_MS + (has("burn") ? BURN_MS : 0);
}

const eventsOf = (frames: Frame[]) => frames.flatMap(({ events }) => events);

/** The service plays the guided game, and this hook paces it and saves the learner's place. */
export function useLesson() {
  const [progress, setProgress] = useState<Progress>();
  const [resuming, setResuming] = useState(lessonPlace.peek().started);
  const frames = progress?.answer.frames ?? [];
  const at = Math.min(progress?.watched ?? 0, frames.length - 1);
  const frame = frames[at];
  const pause = frame && at === progress?.watched ? pauseAfter(frame, at === frames.length - 1) : 0;

  useEffect(() => {
    if (!progress || !pause) return;
    const timer = setTimeout(() => setProgress({ ...progress, watched: at + 1 }), pause);
    return () => clearTimeout(timer);
  }, [progress]);

  async function reach({ moves, earlier }: Place, finished: string | null): Promise<void> {
    const answer = await api<Lesson>("lesson", { moves });
    lessonPlace.value = { moves, earlier, started: true };
    setProgress({ moves, earlier, answer, finished, watched: finished ? 0 : answer.frames.length });
  }

  useEffect(() => {
    // If resuming fails, the welcome screen is shown, and its button then reports the failure.
    if (resuming) reach(lessonPlace.peek(), null).catch(() => setResuming(false));
  }, []);

  const start = () => reach(BEGINNING, null);
  if (!progress || !frame) return { start, resuming };
  const { answer, earlier, finished, moves } = progress;
  const game = {
    view: frame.view,
    events: [...earlier, ...eventsOf(frames.slice(0, at + 1))],
    /** While this is true, `topic` is the one just finished. */
    watching: pause > 0,
    topic: pause ? finished : answer.topic,
    suggested: pause ? undefined : (answer.parts ?? undefined),
    /** The move that the script asks for next. */
    wanted: answer.parts,
    done: moves.length,
    steps: answer.steps,
    move: (move: string) =>
      reach({ moves: [...moves, move], earlier: [...earlier, ...eventsOf(frames)] }, answer.topic),
  };
  return { start, game };
}

export type GuidedGame = NonNullable<ReturnType<typeof useLesson>["game"]>;
