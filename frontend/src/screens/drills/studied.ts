import { useEffect, useState } from "preact/hooks";
import { complain } from "../../shell/notices";
import { language } from "../../shell/words";

/** Asks again and again while Go has games left to study, and gives the latest answer. */
export function useStudied<Answer extends { unstudied: number; problem: string }>(
  ask: () => Promise<Answer>,
): [Answer | undefined, (answer: Answer) => void] {
  const [answer, setAnswer] = useState<Answer | undefined>(undefined);
  const adopt = (latest: Answer): void => {
    if (latest.problem) complain(latest.problem);
    setAnswer(latest);
  };
  useEffect(() => {
    let wanted = true;
    const catchUp = async (): Promise<void> => {
      const latest = await ask();
      if (!wanted) return;
      adopt(latest);
      if (latest.unstudied > 0) await catchUp();
    };
    catchUp().catch(complain);
    return () => {
      wanted = false;
    };
  }, [ask, language.value]);
  return [answer, adopt];
}
