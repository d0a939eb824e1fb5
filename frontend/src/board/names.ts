import type { CellOdds } from "../api/app";
import { t } from "../ui/words";
import { neighbours, type Scene } from "./scene";

const STATES: Record<string, string> = {
  ".": "hidden",
  F: "flag",
  "?": "question",
  "*": "mine",
  "!": "fatal",
  X: "wrong",
  "-": "blank",
  "0": "empty",
};

/** The name of a cell's state, which is its digit if it is a number. */
export function stateOf(char: string): string {
  return STATES[char] ?? char;
}

function stateName(char: string): string {
  return char in STATES ? t(`cell.${STATES[char]}`) : char;
}

export function placeName(cell: number, width: number): string {
  return t("cell.place", { row: Math.floor(cell / width) + 1, col: (cell % width) + 1 });
}

/** What a screen reader calls a cell: its place, its state, then anything drawn on it. */
export function cellName({ width, cells, marks, odds, unsure }: Scene, cell: number): string {
  const parts = [placeName(cell, width), stateName(cells.charAt(cell))];
  const [mark, risk] = [marks?.[cell], odds?.words[cell]];
  if (unsure?.has(cell)) parts.push(t("cell.unsure"));
  if (mark) parts.push(t(`cell.mark.${mark}`));
  if (risk) parts.push(isEstimate(odds, cell) ? t("cell.estimate", { risk }) : t("cell.risk", { risk }));
  return parts.join(t("cell.comma"));
}

/** Go gives 0 and 1 only to what it has proved, even when it estimates the rest or assumes a density. */
export function isEstimate(odds: CellOdds | undefined, cell: number): boolean {
  return (
    odds !== undefined &&
    (!odds.exact || odds.assumed_density !== undefined) &&
    odds.risks[cell] !== 0 &&
    odds.risks[cell] !== 1
  );
}

/** The states of the cells around one, each after its direction. */
export function neighbourNames(scene: Scene, cell: number): string {
  const row = (c: number): number => Math.floor(c / scene.width);
  const named = neighbours(scene, cell).map((n) => {
    const direction = (row(n) - row(cell) + 1) * 3 + (n % scene.width) - (cell % scene.width) + 1;
    return t(`cell.around.${direction}`, { state: stateName(scene.cells.charAt(n)) });
  });
  return named.join(t("cell.comma"));
}
