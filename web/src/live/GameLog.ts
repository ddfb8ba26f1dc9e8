import { signal } from "@preact/signals";
import { asHistory } from "../base/history";
import { Failure } from "../connection/Failure";
import type { EventData, StateMessage } from "../protocol";

export interface WholeLog {
  step: number;
  events: EventData[];
}

const RETRY_MS = 1000;
const FINAL_FAILURES = ["closed", "no_game", "locked", "room_damaged"];

/** The events of the whole game. Each state adds its new events, and any others are requested. */
export class GameLog {
  readonly events = signal<EventData[]>([]);
  private previous: StateMessage | undefined;
  /** The states that have arrived while a request for the whole log is waiting. */
  private since: StateMessage[] | undefined;

  constructor(private readonly fetchWhole: () => Promise<WholeLog>) {}

  /** `first` is true for the state that answers a hello, which has only the latest events. */
  add(state: StateMessage, first: boolean): void {
    const { previous } = this;
    this.previous = state;
    const sameGame = previous?.room.game === state.room.game && previous.views.length > 0;
    if (state.views.length === 0 || !sameGame) {
      this.since = undefined;
      this.events.value = state.events;
      if (state.views.length > 0 && (first || state.events[0]?.type !== "deal")) this.refresh();
    } else if (first) {
      if (previous.step !== state.step) this.refresh();
    } else {
      const added = state.log_restarted ? asHistory(state.events) : state.events;
      if (added.length > 0) this.events.value = [...this.events.peek(), ...added];
      this.since?.push(state);
      if (state.log_restarted) this.refresh();
    }
  }

  private async refresh(): Promise<void> {
    const since: StateMessage[] = [];
    this.since = since;
    try {
      const whole = await this.fetchWhole();
      if (this.since !== since) return;
      this.since = undefined;
      const later = since.filter(({ step }) => step > whole.step).flatMap(({ events }) => events);
      this.events.value = reusing(this.events.peek(), [...asHistory(whole.events), ...later]);
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (FINAL_FAILURES.includes(failure.message)) return;
      setTimeout(() => this.since === since && this.refresh(), RETRY_MS);
    }
  }
}

/**
 * Returns `events`, reusing the objects at the end of `shown` that are equal. The table finds new
 * events by identity, and would otherwise stop its animation.
 */
function reusing(shown: EventData[], events: EventData[]): EventData[] {
  const same = (back: number) =>
    back <= shown.length && JSON.stringify(shown.at(-back)) === JSON.stringify(events.at(-back));
  let agreed = 0;
  while (same(agreed + 1)) agreed++;
  return [...events.slice(0, events.length - agreed), ...shown.slice(shown.length - agreed)];
}
