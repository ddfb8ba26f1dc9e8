import { refusalText, t } from "../language";
import { backendFor, type Purpose } from "./backends";
import { Failure } from "./Failure";

export { Failure };

export function failureText(failure: unknown): string {
  if (!(failure instanceof Failure)) throw failure;
  if (!failure.refusal) return t("unreachable");
  // The server's own words promise a retry, which only the socket makes.
  return failure.message === "unavailable" ? t("cannot-save") : refusalText(failure.refusal);
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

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
