import { useEffect, useState } from "preact/hooks";

interface Result<Answer> {
  /** The latest answer. It stays while a newer request is waiting or has failed. */
  answer?: Answer;
  failure?: unknown;
  /** The subject of the last request that was answered or failed. */
  subject?: string;
}

/** Makes a request whenever `subject` changes, and ignores answers to earlier subjects. */
export function useAnswer<Answer>(request: () => Promise<Answer>, subject: string) {
  const [result, setResult] = useState<Result<Answer>>({});
  useEffect(() => {
    let wanted = true;
    request().then(
      (answer) => wanted && setResult({ answer, subject }),
      (failure) => wanted && setResult(({ answer }) => ({ answer, failure, subject })),
    );
    return () => {
      wanted = false;
    };
  }, [subject]);
  return { answer: result.answer, failure: result.failure, fresh: result.subject === subject };
}
