import { resizePage } from "../api/window";
import type { Extent } from "../board/fit";
import { complain } from "./notices";
import { zoomOf } from "./zoom";

/** What each screen needs besides its cells. All sizes here are in CSS pixels. */
const SURROUND = {
  play: { width: 330, height: 152 },
  review: { width: 344, height: 244 },
  picture: { width: 520, height: 440 },
};
const READABLE_CELL = 24;
const COMFORTABLE = { cell: 32, board: 430 };
/** How far from its fitted size a page may be, and how much of the screen its window's frame may take. */
const SLACK = { fitted: 40, frame: 100 };

function pageFor(board: Extent, cell: number, surround: Extent): Extent {
  return { width: board.width * cell + surround.width, height: board.height * cell + surround.height };
}

function fittedTo(board: Extent): Extent {
  const comfortable = Math.max(COMFORTABLE.cell, COMFORTABLE.board / Math.max(board.width, board.height));
  return pageFor(board, zoomOf(board) || comfortable, SURROUND.play);
}

function isFittedTo(board: Extent): boolean {
  const { width, height } = fittedTo(board);
  const fits = (actual: number, wanted: number, most: number): boolean =>
    Math.abs(actual - wanted) < SLACK.fitted || (wanted > actual && actual > most - SLACK.frame);
  return fits(innerWidth, width, screen.availWidth) && fits(innerHeight, height, screen.availHeight);
}

/** Enlarges a window that is too small for a board. */
export function makeRoomFor(board: Extent, on: keyof typeof SURROUND): void {
  const { width, height } = pageFor(board, READABLE_CELL, SURROUND[on]);
  if (width <= innerWidth && height <= innerHeight) return;
  resizePage(Math.max(width, innerWidth), Math.max(height, innerHeight)).catch(complain);
}

/** Fits the window to a board of a new size. One that the player has sized only ever grows. */
export function fitWindow(before: Extent, board: Extent): void {
  if (board.width === before.width && board.height === before.height) return;
  const { width, height } = fittedTo(board);
  if (isFittedTo(before)) resizePage(width, height).catch(complain);
  else makeRoomFor(board, "play");
}
