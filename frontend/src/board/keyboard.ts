import { announce } from "../shell/announcer";
import { actionOf } from "../shell/keys";
import { settings } from "../shell/settings";
import type { Grid } from "./grid";
import type { Mouse } from "./mouse";
import { neighbourNames } from "./names";
import type { Act } from "./touch";

const FAR = 255;
const PAGE = 10;
/** Rows and columns that each key moves the cursor by. */
const MOVES: Record<string, [number, number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
};

/** Moves the cursor and acts on its cell. Returns whether the key was the board's. */
export function handleKey(event: KeyboardEvent, grid: Grid, mouse: Mouse, act: Act | undefined): boolean {
  const action = actionOf(event);
  const move = MOVES[action ?? event.key];
  if (move) {
    const { width, height } = grid.scene;
    const row = Math.min(Math.max(Math.floor(grid.cursor / width) + move[0], 0), height - 1);
    const col = Math.min(Math.max((grid.cursor % width) + move[1], 0), width - 1);
    mouse.pointer = undefined;
    grid.viewport.dataset.keyboard = "";
    grid.focus(row * width + col, true);
    return true;
  }
  const pointed = settings.value.keys_at_pointer ? mouse.hovered() : undefined;
  const cell = pointed ?? grid.cursor;
  if (action === "neighbours") {
    announce(neighbourNames(grid.scene, cell));
    return true;
  }
  if (!act || (action !== "open" && action !== "flag")) return false;
  if (event.repeat) return true;
  act(action, cell, event);
  if (pointed === undefined) grid.viewport.dataset.keyboard = "";
  grid.focus(cell, pointed === undefined);
  return true;
}
