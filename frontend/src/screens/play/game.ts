import { batch, computed, signal } from "@preact/signals";
import * as api from "../../api/app";
import { type MouseInput, stampOf } from "../../board/mouse";
import type { Level } from "../../shell/levels";
import { complain } from "../../shell/notices";
import { Queue } from "../../shell/queue";
import { go } from "../../shell/route";
import { settings } from "../../shell/settings";
import { fitWindow } from "../../shell/sizing";
import { words } from "../../shell/words";
import { narrate } from "./narration";

/** The game as Go last showed it. It is set before anything is drawn. */
export const view = signal(undefined as unknown as api.View);
export const phase = computed(() => view.value.phase);
export const over = computed(() => phase.value === "won" || phase.value === "lost");
export const elapsedMs = signal(0);
/** How far a slow no-guess search has come, or undefined if there is none. */
export const dealing = signal<number | undefined>(undefined);
/** The mine count to offer when no no-guess board could be made. */
export const fewerMines = signal(0);

/** A search that ends sooner than this is never shown. */
const SLOW_DEAL_MS = 250;
let dealProgress = 0;

const queue = new Queue<api.GameInput>(async (inputs) => {
  dealProgress = 0;
  const searches = phase.value === "ready" && view.value.setup.mode === "no-guess";
  const slow = searches ? setTimeout(() => (dealing.value = dealProgress), SLOW_DEAL_MS) : undefined;
  try {
    show(await api.Input(inputs));
  } finally {
    clearTimeout(slow);
    dealing.value = undefined;
  }
}, complain);

function show(next: api.View): void {
  const before: api.View | undefined = view.peek();
  if (before && looksTheSame(before, next)) return;
  batch(() => {
    view.value = { ...next, cells: next.cells || (before?.cells ?? "") };
    if (next.phase !== "playing" || next.round !== before?.round) elapsedMs.value = next.elapsed_ms;
    if (next.fewer_mines) fewerMines.value = next.fewer_mines;
    if (before) narrate(before, view.value);
  });
}

/** Most answers are to a move of the pointer, and change nothing. */
function looksTheSame(before: api.View, next: api.View): boolean {
  return !next.cells && !next.move && !next.fewer_mines && String(next.pressed) === String(before.pressed);
}

export async function adopt(state: api.AppState): Promise<void> {
  if (state.language !== words.value.language) words.value = await api.Words();
  batch(() => {
    settings.value = state.settings;
    show(state.view);
  });
}

export function listenToGame(): void {
  api.on("tick", (ms) => {
    if (phase.value === "playing") elapsedMs.value = ms;
  });
  api.on("dealing", (done) => {
    dealProgress = done;
    if (dealing.value !== undefined) dealing.value = done;
  });
}

/** Runs a call in its turn among the player's inputs. */
export function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
  return queue.call(call);
}

/** Runs a call that starts another game, in its turn, and shows that game. */
export async function startGame(call: () => Promise<api.View>): Promise<void> {
  const before = view.value.setup;
  if (dealing.value !== undefined) await api.CancelDeal();
  await inTurn(async () => {
    show(await call());
    await adopt(await api.State());
  });
  go({ screen: "play" });
  fitWindow(before, view.value.setup);
}

/** Reads everything from Go again, after something else has changed it, such as an import. */
export function refresh(): Promise<void> {
  return inTurn(async () => adopt(await api.State()));
}

export function newGame(level?: Level): Promise<void> {
  return startGame(() => {
    const { width, height, mines } = level ?? settings.value.setup;
    return api.NewGame({ width, height, mines });
  });
}

/** Changes some settings, given the settings as they are when its turn comes. */
export function configure(change: (current: api.Settings) => Partial<api.Settings>): Promise<void> {
  return inTurn(async () => adopt(await api.Configure({ ...settings.value, ...change(settings.value) }))).catch(
    complain,
  );
}

export function changeSetup(change: Partial<api.Settings["setup"]>): Promise<void> {
  return configure(({ setup }) => ({ setup: { ...setup, ...change } }));
}

let buttonsDown = 0;

/** Sends an input to Go. While no game runs and no button is down, the pointer costs nothing. */
export function send(input: MouseInput): void {
  if (input.kind.endsWith("press")) buttonsDown++;
  if (input.kind.endsWith("release")) buttonsDown--;
  if (input.kind === "cancel") buttonsDown = 0;
  const idle = input.kind === "move" && phase.value !== "playing" && buttonsDown === 0;
  // Nobody can aim at a board that is not dealt yet, but Go must not be left holding a button.
  if (!idle) queue.send(dealing.value === undefined ? input : { ...input, kind: "cancel" });
}

export function setPaused(paused: boolean): void {
  queue.send({ kind: paused ? "pause" : "resume", x: 0, y: 0, stamp: stampOf() });
}
