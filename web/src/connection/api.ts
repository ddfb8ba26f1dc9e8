import { refusalText, t } from "../language";
import type { RefusedMessage } from "../protocol";

/** What the server said no to. With no `refusal`, it could not be reached. */
export class Failure extends Error {
  constructor(readonly refusal?: Pick<RefusedMessage, "code"> & Partial<RefusedMessage>) {
    super(refusal?.code ?? "unreachable");
  }
}

export function inWords(failure: unknown): string {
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

const PATIENCE_MS = 15_000;

/** Calls a route under `api/`: a GET or, with a body, a POST. Throws a `Failure`. */
export async function api<Answer>(
  path: string,
  body?: object,
  patience = PATIENCE_MS,
): Promise<Answer> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  const sent =
    body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  try {
    const response = await fetch(`api/${path}`, {
      signal: giveUp.signal,
      ...(body && { method: "POST", ...sent }),
    });
    const answer = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new Failure(answer?.type === "refused" ? answer : undefined);
    return answer;
  } catch (error) {
    throw error instanceof Failure ? error : new Failure();
  } finally {
    clearTimeout(timer);
  }
}
