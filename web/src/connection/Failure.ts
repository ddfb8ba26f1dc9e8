import type { RefusedMessage } from "../protocol";

/** What the service refused. With no `refusal`, it could not be reached. */
export class Failure extends Error {
  constructor(readonly refusal?: Pick<RefusedMessage, "code"> & Partial<RefusedMessage>) {
    super(refusal?.code ?? "unreachable");
  }
}
