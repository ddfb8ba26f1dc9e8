import type { EventData } from "../protocol";

const history = new WeakSet<EventData>();

/** Marks events as ones for the log alone, which the table does not animate or announce. */
export function asHistory(events: EventData[]): EventData[] {
  for (const event of events) history.add(event);
  return events;
}

export const isNews = (event: EventData) => !history.has(event);
