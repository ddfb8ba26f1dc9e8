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
  // The server's own words promise a retry, which only the socket makes.
  return failure.message === "unavailable" ? t("cannot-save") : refusalText(failure.refusal);
}

const REVERSIBLE = ["can_take_back", "removed", "kept_out"];

/** Why the room no longer has a place for this device, if that is what `failure` says. */
export function whyGone({ refusal }: Failure): string | undefined {
  return refusal?.code === "removed" ? String(refusal.args?.why ?? "gone") : undefined;
}

/** Whether the token will never be of use again. */
export function isVoid(failure: Failure): boolean {
  const why = whyGone(failure);
  return why ? !REVERSIBLE.includes(why) : ["no_room", "bad_token"].includes(failure.message);
}
