import { expect, test } from "vitest";
import { InOrder, LatestWins } from "./calls";

test("one call is in flight, and what gathers behind it goes in order as a batch", async () => {
  const log = [];
  let arrive = () => {};
  const inFlight = new Promise((resolve) => (arrive = resolve));
  const queue = new InOrder(
    async (batch) => {
      log.push(batch);
      await inFlight;
    },
    () => {},
  );
  queue.send(1);
  await Promise.resolve();
  queue.send(2);
  queue.send(3);
  void queue.call(async () => log.push("new game"));
  queue.send(4);
  await Promise.resolve();
  expect(log).toEqual([[1]]);

  arrive();
  await queue.call(async () => {});
  expect(log).toEqual([[1], [2, 3], "new game", [4]]);
});

test("a failed batch is reported, and later calls still run", async () => {
  const errors = [];
  const queue = new InOrder(
    () => Promise.reject("broken"),
    (error) => errors.push(error),
  );
  queue.send(1);
  expect(await queue.call(async () => "next")).toBe("next");
  expect(errors).toEqual(["broken"]);
});

test("only the latest question is answered, and one that is overtaken while it waits is never asked", async () => {
  const [asked, used] = [[], []];
  const latest = new LatestWins();
  let arrive = () => {};
  const inFlight = new Promise((resolve) => (arrive = resolve));
  const ask = (n, use) => latest.ask(async () => asked.push(n) && inFlight.then(() => n), use);
  ask(1, (n) => used.push(n));
  await Promise.resolve();
  ask(2, (n) => used.push(n));
  const last = new Promise((resolve) => ask(3, resolve));
  arrive();
  expect([await last, asked, used]).toEqual([3, [1, 3], []]);
});
