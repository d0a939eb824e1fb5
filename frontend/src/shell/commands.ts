import { signal } from "@preact/signals";
import * as api from "../api/app";
import { clipboardText } from "../api/window";
import { nextHint, toggleOdds } from "../screens/play/advice";
import { configure, newGame, over, phase, setPaused, startGame } from "../screens/play/game";
import { openFile, openText } from "./files";
import { LEVELS, PRESETS } from "./levels";
import { complain, notify } from "./notices";
import { go, route } from "./route";
import { shownCellSize } from "./settings";
import { t } from "./words";

/** The dialog that lies over every screen, if any. */
export const dialog = signal<"custom" | "help" | undefined>(undefined);

const CELL_SIZES = [12, 14, 16, 18, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96];

function zoom(direction: 1 | -1): Promise<void> {
  return configure(({ cell_size }) => {
    const size = cell_size || shownCellSize.value;
    const next = direction > 0 ? CELL_SIZES.find((s) => s > size) : CELL_SIZES.findLast((s) => s < size);
    return next ? { cell_size: next } : {};
  });
}

/** A screen that shows another game than the live one sets this, so that the menu copies what is on screen. */
export const copier = signal<(what: string) => Promise<void>>(api.CopyGame);

async function copy(what: string): Promise<void> {
  await copier.value(what);
  notify(t("app.copied"));
}

async function review(): Promise<void> {
  if (!over.value) return;
  await api.WatchGame();
  go({ screen: "review", game: 0 });
}

function showDialog(name: typeof dialog.value): void {
  setPaused(true);
  dialog.value = name;
}

/** Everything that the menu, a key or a button can ask for. */
const COMMANDS: Record<string, () => unknown> = {
  ...Object.fromEntries(PRESETS.map((name) => [name, () => newGame(LEVELS[name])])),
  new: () => newGame(),
  custom: () => showDialog("custom"),
  help: () => showDialog("help"),
  choose: async () => openFile(await api.ChooseFile()),
  paste: async () => openText(await clipboardText()),
  "copy-position": () => copy("position"),
  "copy-board": () => copy("board"),
  "copy-code": () => copy("code"),
  "zoom-in": () => zoom(1),
  "zoom-out": () => zoom(-1),
  "zoom-fit": () => configure(() => ({ cell_size: 0 })),
  play: () => go({ screen: "play" }),
  history: () => go({ screen: "history" }),
  stats: () => go({ screen: "stats" }),
  drills: () => go({ screen: "drills" }),
  settings: () => go({ screen: "settings" }),
};

/** These act on the live game, so they do nothing while it is out of sight. */
const PLAY_COMMANDS: Record<string, () => unknown> = {
  pause: () => setPaused(phase.value !== "paused"),
  hint: nextHint,
  risks: toggleOdds,
  undo: () => phase.value === "lost" && startGame(api.Undo),
  again: () => startGame(api.PlayAgain),
  review,
};

/** Runs a command, and shows its error if it has one. Returns whether there is such a command here. */
export function run(name: string): boolean {
  const inSight = route.value.screen === "play" && !dialog.value;
  const command = COMMANDS[name] ?? (inSight ? PLAY_COMMANDS[name] : undefined);
  (async () => command?.())().catch(complain);
  return command !== undefined;
}
