import { useSignal } from "@preact/signals";
import { failureText } from "./Failure";

/** Runs one request at a time, and holds its failure as an alert to put beside the button. */
export function useAttempt() {
  const busy = useSignal(false);
  const failure = useSignal<unknown>(null);
  const dismiss = () => {
    failure.value = null;
  };
  async function attempt(request: () => Promise<unknown>): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    dismiss();
    try {
      await request();
    } catch (error) {
      failure.value = error;
    } finally {
      busy.value = false;
    }
  }
  const problem = failure.value ? <Problem failure={failure.value} /> : null;
  return { busy: busy.value, problem, attempt, dismiss };
}

export function Problem({ failure }: { failure: unknown }) {
  return (
    <p class="problem" role="alert">
      {failureText(failure)}
    </p>
  );
}
