import { backendFor } from "#backends";
import type { Purpose } from "../connection/Backend";
import { randomId } from "../connection/randomId";
import type { Admission } from "../protocol";
import { remembered } from "./remembered";
import { keepToken } from "./tokens";

const TIMEOUT_MS = 15_000;

function purposeOf(path: string): Purpose {
  const [route, room] = path.split(/[/?]/);
  if (route === "rooms" && room) return { room };
  return route === "rooms" || route === "network" ? "friends" : "one-device";
}

/** Calls a route under `api/`: a GET or, with a body, a POST. Throws a `Failure`. */
export function api<Answer>(
  path: string,
  body?: object,
  { timeoutMs = TIMEOUT_MS, purpose = purposeOf(path) } = {},
): Promise<Answer> {
  return backendFor(purpose).request(path, body, timeoutMs);
}

/** A request that got no answer is sent again with the same key, so nobody is seated twice. */
const unanswered = remembered("unanswered", { request: "", key: "" });

/** Asks to be let into a room, keeps the token, and returns the key that it is kept under. */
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
  keepToken(room + suffix, token);
  return room + suffix;
}
