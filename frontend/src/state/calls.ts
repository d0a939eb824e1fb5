// Wails runs each call in a goroutine of its own, so answers come back in any order. Every call
// whose order matters goes through one of these two.
import { useEffect, useMemo, useState } from "preact/hooks";
import { complain } from "./notices";

/** Runs calls one at a time, in order. Items that gather behind a call go as one batch. */
export class InOrder<Item = never> {
  private tail: Promise<unknown> = Promise.resolve();
  /** The batch that has not left yet, if nothing else is queued behind it. */
  private open: Item[] | undefined;

  constructor(
    private readonly deliver?: (batch: Item[]) => Promise<void>,
    private readonly failed: (error: unknown) => void = complain,
  ) {}

  send(item: Item): void {
    if (this.open) {
      this.open.push(item);
      return;
    }
    const batch = [item];
    this.call(async () => {
      if (this.open === batch) this.open = undefined;
      await this.deliver?.(batch);
    }).catch(this.failed);
    this.open = batch;
  }

  call<Result>(task: () => Promise<Result>): Promise<Result> {
    this.open = undefined;
    const result = this.tail.then(task);
    this.tail = result.catch(() => undefined);
    return result;
  }
}

/** Asks one question at a time. Only the latest is answered: those before it are skipped, or their answers dropped. */
export class LatestWins {
  private readonly turns = new InOrder();
  private asked = 0;

  ask<Answer>(question: () => Promise<Answer>, use: (answer: Answer) => void, failed = complain): void {
    const turn = ++this.asked;
    const isLatest = (): boolean => turn === this.asked;
    this.turns
      .call(async () => {
        if (!isLatest()) return;
        const answer = await question();
        if (isLatest()) use(answer);
      })
      .catch((error: unknown) => isLatest() && failed(error));
  }

  /** Drops whatever has been asked. */
  forget(): void {
    this.asked++;
  }
}

/** Go's latest answer to a question that is asked again whenever an input changes. */
export function useAnswer<Answer>(
  question: () => Promise<Answer>,
  inputs: unknown[],
  failed = complain,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const latest = useMemo(() => new LatestWins(), []);
  useEffect(() => {
    latest.ask(question, setAnswer, failed);
    return () => latest.forget();
  }, inputs);
  return answer;
}
