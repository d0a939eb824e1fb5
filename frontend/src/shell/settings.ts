import { signal } from "@preact/signals";
import type { Settings } from "../api/app";

/** The settings as Go last confirmed them. They are set before anything is drawn. */
export const settings = signal(undefined as unknown as Settings);

/** The cell size of the board on screen, which is where zooming starts from. */
export const shownCellSize = signal(32);
