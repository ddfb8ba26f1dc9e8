import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asHistory } from "../../base/history";
import { carry, takeCarried } from "../../base/reloading";
import { failureText } from "../../connection/Failure";
import type { EventData, Exercise, ExerciseRequest, MoveData, Turn } from "../../protocol";
import { api } from "../../saved/api";
import { reducedMotion } from "../../saved/settings";
import { BLIND_MS } from "../../table/useScenes";

const TURN_MS = 1100;
const BEFORE_PLAY_MS = 450;
const BURN_MS = 600;
/** The player has this long to jump in before a bot moves. */
const JUMP_MS = 2500;

/** An exercise after some moves. */
export interface Place extends Exercise {
  moves: Turn[];
  /** The game so far. `events` has only the latest. */
  log: EventData[];
  /** Where the player last chose a move. */
  choice?: Place;
  /** True once the player has given up, and their moves are made for them. */
  showing?: boolean;
}

const movesByItself = ({ over, verdict, showing, view }: Place) =>
  !over && (showing || verdict === "missed" || !view.must_choose);

function pauseAt({ view, events }: Place): number {
  if (view.phase === "swap" || view.phase === "opening") return BEFORE_PLAY_MS;
  const has = (...types: string[]) => events.some(({ type }) => types.includes(type));
  const turning = has("flip", "try") && !reducedMotion.peek() ? BLIND_MS : 0;
  const mayJump = view.moves.length > 0 && !view.must_choose;
  return turning + (mayJump ? JUMP_MS : TURN_MS) + (has("burn") ? BURN_MS : 0);
}

/** Where an exercise stood, and where it began, before the page had to reload. */
function resumed(name: string): Place[] {
  const places = takeCarried<(Place | undefined)[]>(name) ?? [];
  return places.flatMap((place) => (place ? { ...place, log: asHistory(place.log) } : []));
}

/** The service plays an exercise one move at a time. This hook keeps the moves, and paces them. */
export function useExercise(exercise: ExerciseRequest["exercise"]) {
  const name = JSON.stringify(exercise);
  const [[stood, began]] = useState(() => resumed(name));
  const [place, setPlace] = useState(stood);
  const [failure, setFailure] = useState<unknown>();
  const start = useRef(began);
  useLayoutEffect(() => carry(name, () => [place, start.current]), [place]);
  // Only the latest thing that was asked for counts, since each builds on the moves as they were.
  const latest = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function interrupt(): number {
    clearTimeout(timer.current);
    return ++latest.current;
  }

  function show(next: Place | undefined): void {
    interrupt();
    setFailure(undefined);
    setPlace(next && { ...next });
  }

  async function ask(from: Place | undefined, step: Partial<ExerciseRequest>): Promise<void> {
    const [number, moves] = [interrupt(), from?.moves ?? []];
    const answer = await api<Exercise>("exercises", { exercise, moves, ...step }).catch((error) => {
      if (number === latest.current) throw error;
    });
    if (!answer || number !== latest.current) return;
    const next = {
      ...from,
      ...answer,
      moves: answer.made ? [...moves, answer.made] : moves,
      log: from ? [...from.log, ...answer.events] : asHistory(answer.events),
      ...(step.move && { choice: from }),
    };
    start.current ??= next;
    show(next);
  }

  const carryOn = () => ask(place, { advance: !!place }).catch(setFailure);
  useEffect(() => {
    if (!place) carryOn();
    else if (movesByItself(place)) timer.current = setTimeout(carryOn, pauseAt(place));
    return () => clearTimeout(timer.current);
  }, [place]);

  /** Resolves to the text of a refusal, as the table expects. */
  async function move({ text }: MoveData): Promise<string | undefined> {
    try {
      await ask(place, { move: text });
    } catch (refusal) {
      // A jump that failed has interrupted a bot's turn.
      if (place && movesByItself(place)) show(place);
      return failureText(refusal);
    }
  }

  // A missed goal was missed by the player's last choice.
  const lastSound = place?.verdict === "missed" ? (place.choice ?? start.current) : place;
  return {
    place,
    failure,
    carryOn,
    move: place && !place.over && !place.showing && !place.verdict ? move : undefined,
    restart: () => show(start.current),
    takeBack: () => show(lastSound),
    giveUp: () => show(lastSound && { ...lastSound, showing: true }),
  };
}

export type ExerciseGame = ReturnType<typeof useExercise>;
