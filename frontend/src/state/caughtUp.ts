import { useEffect, useState } from "preact/hooks";
import { language } from "../ui/words";
import { useAnswer } from "./calls";
import { complain } from "./notices";

/** Asks again and again while Go has games left to look through, and gives the latest answer. */
export function useCaughtUp<Answer extends { unstudied: number; problem: string }>(
  ask: () => Promise<Answer>,
): Answer | undefined {
  const [rounds, setRounds] = useState(0);
  const answer = useAnswer(ask, [rounds, language.value]);
  useEffect(() => {
    if (answer?.problem) complain(answer.problem);
    if (answer?.unstudied) setRounds(rounds + 1);
  }, [answer]);
  return answer;
}
