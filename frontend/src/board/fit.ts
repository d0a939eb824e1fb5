/** Below this a fitted board scrolls instead of shrinking, and above the other it stops growing. */
const SMALLEST_FIT = 13;
const LARGEST_FIT = 72;
/** The cell size of a board that cannot fit. */
const SCROLLING = 26;

export interface Extent {
  width: number;
  height: number;
}

/** The cell size in CSS pixels: `zoom` if set, or else the largest that fits. It is a whole number of device pixels. */
export function cellSizeFor(board: Extent, room: Extent, zoom: number, pixelRatio: number): number {
  const fit = Math.min(room.width / board.width, room.height / board.height);
  const size = zoom || (fit < SMALLEST_FIT ? SCROLLING : Math.min(fit, LARGEST_FIT));
  return Math.floor(size * pixelRatio) / pixelRatio;
}
