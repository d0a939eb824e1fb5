import type { Settings } from "../api/app";
import type { Extent } from "../board/fit";
import { settings } from "./settings";

/** Each board size has a zoom of its own, and the drills share one. */
export type Zoomed = Extent | "drills";

export function zoomKey(zoomed: Zoomed): string {
  return zoomed === "drills" ? zoomed : `${zoomed.width}x${zoomed.height}`;
}

/** The cell size that the player chose, in CSS pixels, or 0 to fit. */
export function zoomOf(zoomed: Zoomed, { cell_sizes, cell_size }: Settings = settings.value): number {
  return cell_sizes[zoomKey(zoomed)] ?? (zoomed === "drills" ? 0 : cell_size);
}
