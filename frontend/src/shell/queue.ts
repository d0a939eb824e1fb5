/**
 * Keeps one call to Go in flight, since Wails would run several in any order.
 * Items that gather behind it go as one batch, and other calls wait their turn among them.
 */
export class Queue<Item> {
  private tail: Promise<unknown> = Promise.resolve();
  /** The batch that has not left yet, if nothing else is queued behind it. */
  private open: Item[] | undefined;

  constructor(
    private readonly deliver: (batch: Item[]) => Promise<void>,
    private readonly failed: (error: unknown) => void,
  ) {}

  send(item: Item): void {
    if (this.open) {
      this.open.push(item);
      return;
    }
    const batch = [item];
    this.call(() => {
      if (this.open === batch) this.open = undefined;
      return this.deliver(batch);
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
