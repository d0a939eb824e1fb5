/** Cells that a sentence speaks of. Each list has a look of its own. */
export interface Highlight {
  /** Where to look. */
  area?: readonly number[];
  /** The numbers that matter. */
  clues?: readonly number[];
  /** Hidden cells that are spoken of. */
  cells?: readonly number[];
  safe?: readonly number[];
  mines?: readonly number[];
  /** Wrong flags, or a wrong answer. */
  wrong?: readonly number[];
}

export type Mark = keyof Highlight;

/** Everything that the grid draws. Cells are counted row by row from the top left. */
export interface Scene {
  width: number;
  height: number;
  /** A character a cell, as Go's board.Position.String gives them. */
  cells: string;
  pressed?: readonly number[];
  highlight?: Highlight;
  /** Each cell's chance of being a mine. Exactly 0 and 1 mean that it is proved. */
  risks?: readonly (number | null)[];
}

const WEAKEST_FIRST: readonly Mark[] = ["area", "cells", "clues", "safe", "mines", "wrong"];

/** The one mark that each highlighted cell wears. */
export function marksOf(highlight: Highlight | undefined): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  for (const mark of WEAKEST_FIRST) {
    for (const cell of highlight?.[mark] ?? []) marks.set(cell, mark);
  }
  return marks;
}

/** A risk as a whole percentage, which is 0 or 100 only when that is certain. */
export function percent(risk: number): number {
  return risk === 0 || risk === 1 ? risk * 100 : Math.min(99, Math.max(1, Math.round(risk * 100)));
}

export function neighbours({ width, height }: Scene, cell: number): number[] {
  const row = Math.floor(cell / width);
  const col = cell % width;
  const found: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, width - 1); c++) {
      if (r !== row || c !== col) found.push(r * width + c);
    }
  }
  return found;
}
