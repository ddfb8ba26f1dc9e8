import type { Admission } from "../protocol";
import { remembered } from "../remembered";
import { api, randomId } from "./api";
import type { Purpose } from "./backends";

const KEPT = 20;

/** This device's token for each place that it has been: a room's `CODE`, or its `CODE/tv`. */
export const tokens = remembered<Record<string, string>>("tickets", {});

/** The room last played in, and whether opening the page should go straight back to it. */
export const lastRoom = remembered("last-room", { code: "", resume: false });

// The tokens that are dropped are those longest unused, so never that of the everyday table.
lastRoom.subscribe(({ code }) => {
  const { [code]: token, ...others } = tokens.peek();
  if (token && Object.keys(tokens.peek()).pop() !== code)
    tokens.value = { ...others, [code]: token };
});

/** The key of a request whose answer never came, so that asking again does not seat the player twice. */
const unanswered = remembered("unanswered", { request: "", key: "" });

/** Asks to be let into a room, keeps the token, and returns the place that it opens. */
export async function admit(
  path: string,
  body: object,
  { suffix = "", purpose }: { suffix?: string; purpose?: Purpose } = {},
): Promise<string> {
  const request = JSON.stringify([path, body]);
  if (unanswered.value.request !== request) unanswered.value = { request, key: randomId() };
  const { room, token } = await api<Admission>(
    path,
    { ...body, key: unanswered.value.key },
    { purpose },
  );
  unanswered.value = { request: "", key: "" };
  const recent = Object.entries(tokens.value).slice(1 - KEPT);
  tokens.value = { ...Object.fromEntries(recent), [room + suffix]: token };
  return room + suffix;
}

export function forget(place: string): void {
  const { [place]: _, ...others } = tokens.value;
  tokens.value = others;
  if (lastRoom.value.code === place) lastRoom.value = { code: "", resume: false };
}
