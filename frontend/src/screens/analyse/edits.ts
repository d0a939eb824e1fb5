import type { Diagram } from "../../api/analyse";

// Each edit returns a new diagram, so that undoing is going back to the one before.

/** Go refuses a longer side. */
export const LONGEST_SIDE = 255;
export const EDGES = ["top", "right", "bottom", "left"] as const;

/** Sets cells to a character of a board. The player has looked at them, so they are no longer unsure. */
export function withCells(diagram: Diagram, cells: number[], char: string): Diagram {
  const [chars, changed] = [[...diagram.cells], new Set(cells)];
  for (const cell of cells) chars[cell] = char;
  return { ...diagram, cells: chars.join(""), unsure: diagram.unsure?.filter((cell) => !changed.has(cell)) };
}

/** The cells that looked like one in the picture and are still what it `was`, unless that is surely right. */
export function lookAlikes({ cells, looks, unsure }: Diagram, cell: number, was: string): number[] {
  const doubted = new Set(unsure);
  const isBehind = (other: number): boolean => cells[other] === was && (was !== cells[cell] || doubted.has(other));
  return (looks ?? []).flatMap((look, other) => (look === looks?.[cell] && isBehind(other) ? [other] : []));
}

/** Keeps the top left of a diagram, and adds hidden cells where it grows. */
export function resized(diagram: Diagram, width: number, height: number): Diagram {
  if (width === diagram.width && height === diagram.height) return diagram;
  const rows = Array.from({ length: height }, (_, row) =>
    diagram.cells
      .slice(row * diagram.width, (row + 1) * diagram.width)
      .padEnd(width, ".")
      .slice(0, width),
  );
  const unsure = diagram.unsure?.flatMap((cell) => {
    const [row, col] = [Math.floor(cell / diagram.width), cell % diagram.width];
    return row < height && col < width ? [row * width + col] : [];
  });
  return { ...diagram, width, height, cells: rows.join(""), unsure, looks: undefined };
}

export function blank({
  width,
  height,
  mines,
  mines_unknown,
}: Pick<Diagram, "width" | "height" | "mines" | "mines_unknown">): Diagram {
  const cut = { top: false, right: false, bottom: false, left: false };
  return { width, height, mines, mines_unknown, cut, cells: ".".repeat(width * height) };
}
