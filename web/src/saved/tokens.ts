import { remembered } from "./remembered";

const KEPT = 20;
const EARLIER_KEPT = 50;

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

export function keepToken(place: string, token: string): void {
  const recent = Object.entries(tokens.value).slice(1 - KEPT);
  tokens.value = { ...Object.fromEntries(recent), [place]: token };
}

export function forget(place: string): void {
  const { [place]: _, ...others } = tokens.value;
  tokens.value = others;
  if (lastRoom.value.code === place) lastRoom.value = { code: "", resume: false };
}

/**
 * The token that this device last had in each room, kept after it is given up. Showing it lets a
 * watcher past a lock and a player back to their hand, and tells the room whom the host keeps out.
 */
const earlier = remembered<Record<string, string>>("earlier-tokens", {});

export function rememberToken(code: string): void {
  const token = tokens.peek()[code];
  if (!token) return;
  const others = Object.entries(earlier.peek()).filter(([other]) => other !== code);
  earlier.value = Object.fromEntries([...others, [code, token]].slice(-EARLIER_KEPT));
}

export function earlierToken(code: string): string | undefined {
  return tokens.peek()[code] ?? earlier.peek()[code];
}
