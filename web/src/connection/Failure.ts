import { refusalText, t } from "../base/language";
import type { RefusedMessage } from "../protocol";

/** What the service refused. With no `refusal`, it could not be reached. */
export class Failure extends Error {
  constructor(readonly refusal?: Pick<RefusedMessage, "code"> & Partial<RefusedMessage>) {
    super(refusal?.code ?? "unreachable");
  }
}

export function failureText(failure: unknown): string {
  if (!(failure instanceof Failure)) throw failure;
  if (!failure.refusal) return t("unreachable");
  // The service's message promises a retry, which only the socket makes.
  return failure.message === "unavailable" ? t("cannot-save") : refusalText(failure.refusal);
}

const REVERSIBLE = ["can_take_back", "removed", "kept_out"];

/** The reason why this device was removed from the room, if that is the failure. */
export function whyGone({ refusal }: Failure): string | undefined {
  return refusal?.code === "removed" ? String(refusal.args?.why ?? "gone") : undefined;
}

/** True if the token can never be used again. */
export function isTokenDead(failure: Failure): boolean {
  const why = whyGone(failure);
  return why ? !REVERSIBLE.includes(why) : ["no_room", "bad_token"].includes(failure.message);
}
