import { cellName, stateOf } from "./names";
import { type Mark, marksOf, percent, type Scene } from "./scene";
import { Strip } from "./strip";

interface Tile {
  element: HTMLElement;
  button: HTMLButtonElement;
  /** What was last drawn, so that only a difference touches the DOM. */
  look: string;
  pressed: boolean;
}

interface Row {
  element: HTMLElement;
  tiles: Strip<Tile>;
}

/** How many cells are kept drawn beyond each edge of the view. */
const MARGIN = 2;

/** The buttons of a board. Only those in view exist. It draws a Scene, and knows no rules. */
export class Grid {
  /** The cell that the keyboard acts on, and the grid's one tab stop. */
  cursor = 0;
  scene: Scene = { width: 0, height: 0, cells: "" };
  cellSize = 0;

  private readonly rows: Strip<Row>;
  private marks = new Map<number, Mark>();
  private language = "";

  constructor(
    readonly element: HTMLElement,
    readonly viewport: HTMLElement,
  ) {
    this.rows = new Strip(element, (row) => this.makeRow(row));
  }

  show(scene: Scene, cellSize: number, language: string): void {
    const before = this.scene;
    const oldSize = this.cellSize;
    const reshaped = scene.width !== before.width || scene.height !== before.height;
    this.scene = scene;
    this.language = language;
    if (reshaped) {
      this.rows.cover(0, 0);
      this.cursor = Math.floor(scene.height / 2) * scene.width + Math.floor(scene.width / 2);
    }
    if (reshaped || cellSize !== oldSize) this.resize(cellSize, reshaped ? 0 : oldSize);
    if (scene.highlight !== before.highlight) {
      this.marks = marksOf(scene.highlight);
      const last = [...this.marks.keys()].pop();
      if (last !== undefined) this.scrollTo(last, 3);
    }
    this.draw();
  }

  /** Makes the cells in view, drops the rest, and brings each up to date. */
  draw(): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const [top, bottom] = this.span(scrollTop, clientHeight, this.scene.height);
    const [left, right] = this.span(scrollLeft, clientWidth, this.scene.width);
    const hadFocus = this.element.contains(document.activeElement);
    const pressed = new Set(this.scene.pressed);
    this.rows.cover(top, bottom);
    this.rows.forEach(({ element, tiles }, row) => {
      if (tiles.cover(left, right)) element.style.left = `${left}em`;
      tiles.forEach((tile, col) => {
        const cell = row * this.scene.width + col;
        this.drawTile(tile, cell, pressed.has(cell));
      });
    });
    // With the cursor scrolled away, the viewport stands in as the tab stop.
    this.viewport.tabIndex = this.tileAt(this.cursor) ? -1 : 0;
    if (hadFocus && !this.element.contains(document.activeElement)) this.viewport.focus({ preventScroll: true });
  }

  /** Moves the cursor and the focus to a cell, scrolling it into view if asked. */
  focus(cell: number, scroll: boolean): void {
    this.cursor = cell;
    if (scroll) this.scrollTo(cell, 1);
    this.draw();
    this.tileAt(cell)?.button.focus({ preventScroll: true });
  }

  /** The cell of the button that an event came from. */
  cellOf(target: EventTarget | null): number | undefined {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return cell === undefined ? undefined : Number(cell);
  }

  private span(scrolled: number, visible: number, cells: number): [number, number] {
    const first = Math.floor(scrolled / this.cellSize) - MARGIN;
    return [Math.max(first, 0), Math.min(Math.ceil((scrolled + visible) / this.cellSize) + MARGIN, cells)];
  }

  /** Sets the cell size, and keeps the middle of the view where it is. A new board is centred. */
  private resize(cellSize: number, oldSize: number): void {
    const { viewport, scene } = this;
    const col = oldSize ? (viewport.scrollLeft + viewport.clientWidth / 2) / oldSize : scene.width / 2;
    const row = oldSize ? (viewport.scrollTop + viewport.clientHeight / 2) / oldSize : scene.height / 2;
    this.cellSize = cellSize;
    viewport.style.setProperty("--cell", `${cellSize}px`);
    viewport.style.setProperty("--columns", String(scene.width));
    viewport.style.setProperty("--rows", String(scene.height));
    viewport.scrollTo(col * cellSize - viewport.clientWidth / 2, row * cellSize - viewport.clientHeight / 2);
  }

  private scrollTo(cell: number, spare: number): void {
    const { viewport, cellSize, scene } = this;
    const within = (scrolled: number, visible: number, index: number): number =>
      Math.min(Math.max(scrolled, (index + 1 + spare) * cellSize - visible), (index - spare) * cellSize);
    viewport.scrollTo(
      within(viewport.scrollLeft, viewport.clientWidth, cell % scene.width),
      within(viewport.scrollTop, viewport.clientHeight, Math.floor(cell / scene.width)),
    );
  }

  private tileAt(cell: number): Tile | undefined {
    return this.rows.at(Math.floor(cell / this.scene.width))?.tiles.at(cell % this.scene.width);
  }

  private makeRow(row: number): Row {
    const element = document.createElement("div");
    element.setAttribute("role", "row");
    element.setAttribute("aria-rowindex", String(row + 1));
    element.style.top = `${row}em`;
    return { element, tiles: new Strip(element, (col) => this.makeTile(row, col)) };
  }

  private makeTile(row: number, col: number): Tile {
    const element = document.createElement("div");
    element.setAttribute("role", "gridcell");
    element.setAttribute("aria-colindex", String(col + 1));
    const button = element.appendChild(document.createElement("button"));
    button.type = "button";
    button.className = "cell";
    button.dataset.cell = String(row * this.scene.width + col);
    return { element, button, look: "", pressed: false };
  }

  private drawTile(tile: Tile, cell: number, pressed: boolean): void {
    const { button } = tile;
    if (pressed !== tile.pressed) tile.pressed = button.classList.toggle("pressed", pressed);

    const char = this.scene.cells.charAt(cell);
    const mark = this.marks.get(cell);
    const risk = ".?F".includes(char) ? (this.scene.risks?.[cell] ?? undefined) : undefined;
    const shownRisk = risk === undefined ? undefined : String(percent(risk));
    const look = `${char}${mark}${shownRisk}${cell === this.cursor}${this.language}`;
    if (look === tile.look) return;
    tile.look = look;

    button.tabIndex = cell === this.cursor ? 0 : -1;
    button.dataset.state = stateOf(char);
    button.textContent = /[1-8?]/.test(char) && !shownRisk ? char : "";
    button.setAttribute("aria-label", cellName(this.scene, cell, mark, risk));
    setData(button, "mark", mark);
    setData(button, "risk", shownRisk);
    if (shownRisk) button.style.setProperty("--risk", `${shownRisk}%`);
  }
}

function setData(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) delete element.dataset[name];
  else element.dataset[name] = value;
}
