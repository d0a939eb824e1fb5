import { expect, test } from "vitest";
import type { Note } from "../../api/review";
import { markBeside, marksOf } from "./marks";

const note = (kind: string, moment: number): Note => ({ kind, moment, fatal: false }) as Note;

const [guess, pause, blunder] = [note("forced_guess", 4), note("hesitation", 9), note("blunder", 9)];
const marks = marksOf({ hesitations: [pause], moves: [note("first", 0), guess, note("proven", 6), blunder] });

test("a hesitation is marked before the move that ended it, and a proven move not at all", () => {
  expect(marks).toEqual([guess, pause, blunder]);
});

test("stepping from a mark reaches another at the same moment, and stops at the ends", () => {
  expect(markBeside(marks, 1, 9, pause)).toBe(blunder);
  expect(markBeside(marks, -1, 9, blunder)).toBe(pause);
  expect(markBeside(marks, 1, 9, blunder)).toBeUndefined();
  expect(markBeside(marks, -1, 4, guess)).toBeUndefined();
});

test("stepping from between marks goes to the nearest on that side", () => {
  expect(markBeside(marks, -1, 5)).toBe(guess);
  expect(markBeside(marks, 1, 5)).toBe(pause);
});
