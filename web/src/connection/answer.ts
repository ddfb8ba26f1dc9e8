import { useEffect, useState } from "preact/hooks";

interface Outcome<Answer> {
  /** The latest answer, which stays while a newer one is awaited or refused. */
  answer?: Answer;
  failure?: unknown;
  /** The subject that was last settled. */
  subject?: string;
}

/** Makes a request whenever `subject` changes, and ignores answers to earlier subjects. */
export function useAnswer<Answer>(request: () => Promise<Answer>, subject: string) {
  const [outcome, setOutcome] = useState<Outcome<Answer>>({});
  useEffect(() => {
    let wanted = true;
    request().then(
      (answer) => wanted && setOutcome({ answer, subject }),
      (failure) => wanted && setOutcome(({ answer }) => ({ answer, failure, subject })),
    );
    return () => {
      wanted = false;
    };
  }, [subject]);
  return { answer: outcome.answer, failure: outcome.failure, fresh: outcome.subject === subject };
}
