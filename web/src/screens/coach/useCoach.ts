import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../connection/useAnswer";
import type { Hint, Review } from "../../protocol";

const ASK_AGAIN_MS = 2000;

/**
 * Asks the coach about `subject`, and goes on asking while it is busy or has more to come.
 * `thinking` is true until there is a final answer or a failure.
 */
export function useCoach<Answer extends Pick<Hint, "excuse"> & Partial<Pick<Review, "next">>>(
  request: () => Promise<Answer>,
  subject = "",
) {
  const [tries, setTries] = useState(0);
  const askAgain = () => setTries(tries + 1);
  const result = useAnswer(async () => ({ subject, ...(await request()) }), `${subject} ${tries}`);
  const answer = result.answer?.subject === subject ? result.answer : undefined;
  const failure = result.fresh ? result.failure : undefined;
  const thinking = !failure && (!answer || !!answer.excuse || typeof answer.next === "number");
  useEffect(() => {
    if (!thinking || !result.fresh) return;
    const timer = setTimeout(askAgain, answer?.excuse ? ASK_AGAIN_MS : 0);
    return () => clearTimeout(timer);
  }, [thinking, result.fresh, tries]);
  return { answer, failure, thinking, askAgain };
}
