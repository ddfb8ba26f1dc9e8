/**
 * The token that this device last had in each room, kept after it is given up. Showing it lets a
 * watcher past a lock and a player back to their hand, and tells the room whom the host keeps out.
 */

import { tokens } from "../connection/tokens";
import { remembered } from "../remembered";

const KEPT = 50;
const earlier = remembered<Record<string, string>>("earlier-tokens", {});

export function rememberToken(code: string): void {
  const token = tokens.peek()[code];
  if (!token) return;
  const others = Object.entries(earlier.peek()).filter(([other]) => other !== code);
  earlier.value = Object.fromEntries([...others, [code, token]].slice(-KEPT));
}

export function earlierToken(code: string): string | undefined {
  return tokens.peek()[code] ?? earlier.peek()[code];
}
