import type { Grid } from "./grid";

/** Something that the mouse did. X and Y are in sixteenths of a cell, and the stamp in Unix milliseconds. */
export interface MouseInput {
  kind: string;
  x: number;
  y: number;
  stamp: number;
}

/** Places are in sixteenths of a cell. */
export const UNITS = 16;
const BUTTONS = ["left", "middle", "right"];
const MAC = navigator.userAgent.includes("Macintosh");

/** Read once, since WebKit works it out afresh from the wall clock, which can jump. */
const TIME_ORIGIN = performance.timeOrigin;

/** When an event happened, or else now. It does not depend on when the page was loaded. */
export function stampOf(event?: Event): number {
  return Math.round(TIME_ORIGIN + (event ? event.timeStamp : performance.now()));
}

/**
 * Reports the buttons and the pointer as they are. What a gesture means is for Go to say.
 * It uses mouse events, since a second button raises no pointer event.
 */
export class Mouse {
  /** Whether an arrow key has taken over since the pointer last stirred. */
  setAside = false;
  /** Where the pointer last was, if that is in the window. */
  private pointer: MouseEvent | undefined;
  /** What each held button was reported as. */
  private readonly held = new Map<number, string>();

  constructor(
    private readonly grid: Grid,
    private readonly report: (input: MouseInput) => void,
    signal: AbortSignal,
  ) {
    addEventListener("mousedown", (event) => this.press(event), { signal });
    addEventListener("mouseup", (event) => this.release(event), { signal });
    addEventListener("mousemove", (event) => this.move(event), { signal });
    addEventListener("mouseout", (event) => this.leave(event), { signal });
    addEventListener("blur", (event) => this.cancel(event), { signal });
  }

  private press(event: MouseEvent): void {
    const onBoard = event.target instanceof Node && this.grid.element.contains(event.target);
    const name = MAC && event.ctrlKey && event.button === 0 ? "right" : BUTTONS[event.button];
    // A screen reader's press has no click count, and arrives as a click as well.
    if (!name || (event.detail === 0 && event.buttons === 0) || (!onBoard && this.held.size === 0)) return;
    event.preventDefault();
    this.held.set(event.button, name);
    this.send(name === "left" && event.shiftKey ? "shift_press" : `${name}_press`, event);
    const cell = this.hovered();
    if (cell !== undefined) this.grid.focus(cell, false);
  }

  private release(event: MouseEvent): void {
    const name = this.held.get(event.button);
    if (this.held.delete(event.button)) this.send(`${name}_release`, event);
  }

  private move(event: MouseEvent): void {
    if (event.buttons === 0) this.cancel(event); // a release was lost
    this.send("move", event);
  }

  /** A pointer that leaves the window fast makes no last move beside the board. */
  private leave(event: MouseEvent): void {
    if (event.relatedTarget === null && this.held.size === 0) this.pointer = undefined;
  }

  private cancel(event: Event): void {
    if (this.held.size === 0) return;
    this.held.clear();
    this.report({ kind: "cancel", x: 0, y: 0, stamp: stampOf(event) });
  }

  /** The cell under the pointer now: the board may have scrolled or changed since it moved. */
  hovered(): number | undefined {
    return this.pointer && this.locate(this.pointer).cell;
  }

  private send(kind: string, event: MouseEvent): void {
    this.pointer = event;
    this.setAside = false;
    const { x, y } = this.locate(event);
    this.report({ kind, x, y, stamp: stampOf(event) });
  }

  private locate(event: MouseEvent): { x: number; y: number; cell?: number } {
    const { element, viewport, cellSize, scene } = this.grid;
    const board = element.getBoundingClientRect();
    const view = viewport.getBoundingClientRect();
    const x = Math.floor(((event.clientX - board.left) / cellSize) * UNITS);
    const y = Math.floor(((event.clientY - board.top) / cellSize) * UNITS);
    const onCell = within(x, scene.width * UNITS) && within(y, scene.height * UNITS);
    const inView =
      within(event.clientX - Math.floor(view.left), viewport.clientWidth + 1) &&
      within(event.clientY - Math.floor(view.top), viewport.clientHeight + 1);
    if (!onCell) return { x, y };
    if (!inView) return { x: -UNITS, y: -UNITS }; // a cell that is scrolled away cannot be clicked
    return { x, y, cell: Math.floor(y / UNITS) * scene.width + Math.floor(x / UNITS) };
  }
}

function within(value: number, length: number): boolean {
  return value >= 0 && value < length;
}

/** An input in the middle of a cell. */
export function inputAt(kind: string, cell: number, width: number, stamp: number): MouseInput {
  return { kind, stamp, x: ((cell % width) + 0.5) * UNITS, y: (Math.floor(cell / width) + 0.5) * UNITS };
}
