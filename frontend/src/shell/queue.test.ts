import { expect, test } from "vitest";
import { Queue } from "./queue";

test("one call is in flight, and what gathers behind it goes in order as a batch", async () => {
  const log = [];
  let arrive = () => {};
  const inFlight = new Promise((resolve) => (arrive = resolve));
  const queue = new Queue(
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
  const queue = new Queue(
    () => Promise.reject("broken"),
    (error) => errors.push(error),
  );
  queue.send(1);
  expect(await queue.call(async () => "next")).toBe("next");
  expect(errors).toEqual(["broken"]);
});
