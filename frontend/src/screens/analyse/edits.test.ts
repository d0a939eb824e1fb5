import { expect, test } from "vitest";
import { lookAlikes, resized, withCells } from "./edits";

const read = { width: 3, height: 2, cells: "77.7.1", looks: [0, 0, 1, 0, 1, 2], unsure: [0, 3, 5] };

test("correcting a cell settles it, and leaves those that look like it to be corrected", () => {
  const corrected = withCells(read, [0], "1");
  expect([corrected.cells, corrected.unsure, lookAlikes(corrected, 0, "7")]).toEqual(["17.7.1", [3, 5], [1, 3]]);
  expect(lookAlikes(withCells(read, [0], "7"), 0, "7")).toEqual([3]);
  expect(lookAlikes(withCells(corrected, [1], "2"), 1, "7")).toEqual([3]);
});

test("resizing keeps each cell, and its doubt, in its row and column", () => {
  expect(resized(read, 2, 3)).toMatchObject({ cells: "777...", unsure: [0, 2] });
  expect(resized(read, 4, 1)).toMatchObject({ cells: "77..", unsure: [0] });
});
