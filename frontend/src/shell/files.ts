import { signal } from "@preact/signals";
import * as api from "../api/app";
import { inTurn, refresh, startGame } from "../screens/play/game";
import { go } from "./route";

/** Dropped paths that wait for the history screen to import them. It takes them, and empties this. */
export const toImport = signal<string[]>([]);

async function open(call: () => Promise<api.Opened>): Promise<void> {
  const { kind, study } = await inTurn(call);
  if (study) {
    go({ screen: "study", study });
    await refresh(); // a study of the live game makes it assisted
  } else if (kind === "replay") go({ screen: "review", game: 0 });
  else if (kind === "board") await startGame(async () => (await api.State()).view);
}

export async function openFile(path: string): Promise<void> {
  if (path) await open(() => api.OpenFile(path));
}

/** Opens the file that the program was started with, if any. */
export function openOffered(): Promise<void> {
  return open(api.OpenOffered);
}

export function openText(text: string): Promise<void> {
  return open(() => api.OpenText(text));
}

/** One file is opened. Several, a folder or an export are imported, as is anything dropped on the history. */
export async function dropFiles(paths: string[], onHistory: boolean): Promise<void> {
  const [first] = paths;
  if (!first) return;
  if (!onHistory && paths.length === 1 && !(await api.IsCollection(first))) return openFile(first);
  toImport.value = paths;
  if (!onHistory) go({ screen: "history" });
}
