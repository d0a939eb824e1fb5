import { useEffect, useState } from "preact/hooks";
import { complain } from "../../shell/notices";

/** Go's latest answer to a question that is asked again whenever an input changes. A late answer is dropped. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[]): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let current = true;
    ask().then((given) => current && setAnswer(given), complain);
    return () => {
      current = false;
    };
  }, inputs);
  return answer;
}
