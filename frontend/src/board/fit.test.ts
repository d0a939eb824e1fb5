import { expect, test } from "vitest";
import { cellSizeFor } from "./fit";

const expert = { width: 30, height: 16 };

test.each([1, 1.25, 1.5, 2])("Expert fits on whole device pixels at a scale of %s", (ratio) => {
  const size = cellSizeFor(expert, { width: 1001, height: 533 }, 0, ratio);
  expect(size * ratio).toBeCloseTo(Math.round(size * ratio));
  expect(size * 16).toBeLessThanOrEqual(533);
  expect((size + 1 / ratio) * 16).toBeGreaterThan(533);
});

test("a board too large to read scrolls, and zoom overrides fitting", () => {
  expect(cellSizeFor({ width: 255, height: 255 }, { width: 1000, height: 500 }, 0, 1)).toBe(26);
  expect(cellSizeFor(expert, { width: 1000, height: 500 }, 48, 1)).toBe(48);
});
