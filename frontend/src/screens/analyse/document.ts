import { computed, signal } from "@preact/signals";
import { type Diagram, KeepDiagram, KeptDiagram, type Source } from "../../api/analyse";
import { InOrder } from "../../state/calls";
import { LEVELS } from "../../state/levels";
import { clearErrors, complain } from "../../state/notices";
import { blank } from "./edits";

/** One state of the tab: a diagram, and the picture that it was read from. */
export type Page = Source & { diagram: Diagram };

const MOST_UNDONE = 200;

// These outlive the screen. Go keeps the diagram across a restart, but not its past or its picture.
const pages = signal<{ past: Page[]; present?: Page; future: Page[] }>({ past: [], future: [] });
export const page = computed(() => pages.value.present);
export const canUndo = computed(() => pages.value.past.length > 0);
export const canRedo = computed(() => pages.value.future.length > 0);

/** Of the diagrams that gather while one is being kept, only the last matters. */
const keeping = new InOrder<Diagram>(async (diagrams) => {
  for (const diagram of diagrams.slice(-1)) await KeepDiagram(diagram);
});

function turnTo(past: Page[], present: Page, future: Page[]): void {
  pages.value = { past, present, future };
  keeping.send(present.diagram);
  clearErrors();
}

/** Fetches the diagram from last time, unless that has been done. */
export async function load(): Promise<void> {
  if (page.value) return;
  const diagram = await KeptDiagram().catch((error: unknown) => {
    complain(error);
    return blank({ ...LEVELS.beginner, mines_unknown: false });
  });
  if (!page.value) pages.value = { past: [], present: { diagram }, future: [] };
}

/** Shows another page, in a way that can be undone. */
export function begin(next: Page): void {
  const { past, present } = pages.value;
  turnTo(present ? [...past, present].slice(-MOST_UNDONE) : [], next, []);
}

export function edit(change: (diagram: Diagram) => Diagram): void {
  if (page.value) begin({ ...page.value, diagram: change(page.value.diagram) });
}

export function undo(): void {
  const { past, present, future } = pages.value;
  const before = past.at(-1);
  if (before && present) turnTo(past.slice(0, -1), before, [present, ...future]);
}

export function redo(): void {
  const { past, present, future } = pages.value;
  const [after, ...rest] = future;
  if (after && present) turnTo([...past, present], after, rest);
}
