import { remembered } from "./remembered";

const KEPT = 20;
const EARLIER_KEPT = 50;

/** This device's tokens, by a room's `CODE`, or by `CODE/tv` for its big screen. */
export const tokens = remembered<Record<string, string>>("tickets", {});

/** The room last played in, and whether opening the page should go straight back to it. */
export const lastRoom = remembered("last-room", { code: "", resume: false });

// The oldest tokens are dropped first, so the token of the room in use is moved to the end.
lastRoom.subscribe(({ code }) => {
  const { [code]: token, ...others } = tokens.peek();
  if (token && Object.keys(tokens.peek()).pop() !== code)
    tokens.value = { ...others, [code]: token };
});

export function keepToken(key: string, token: string): void {
  const recent = Object.entries(tokens.value).slice(1 - KEPT);
  tokens.value = { ...Object.fromEntries(recent), [key]: token };
}

export function forget(key: string): void {
  const { [key]: _, ...others } = tokens.value;
  tokens.value = others;
  if (lastRoom.value.code === key) lastRoom.value = { code: "", resume: false };
}

/**
 * The last token for each room, kept after it is given up. The service uses it to let a watcher
 * past a lock, to give a player their hand again, and to keep a banned device out.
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
