import { useEffect, useState } from "preact/hooks";
import { complain } from "../../shell/notices";
import { language } from "../../shell/words";

/** Go passes over a game that it cannot read after telling of it, so a failure is worth another try. */
const TRIES = 3;

/** Asks again and again while Go has games left to study, and gives the latest answer. */
export function useStudied<Answer extends { unstudied: number }>(
  ask: () => Promise<Answer>,
): [Answer | undefined, (answer: Answer) => void] {
  const [answer, setAnswer] = useState<Answer | undefined>(undefined);
  useEffect(() => {
    let wanted = true;
    const catchUp = async (): Promise<void> => {
      for (let failures = 0; wanted && failures < TRIES; ) {
        const latest = await ask().catch(complain);
        if (!latest) failures++;
        else if (wanted) setAnswer(latest);
        if (latest?.unstudied === 0) return;
      }
    };
    void catchUp();
    return () => {
      wanted = false;
    };
  }, [ask, language.value]);
  return [answer, setAnswer];
}
