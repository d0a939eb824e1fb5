import * as api from "../api/app";
import { inTurn, offerGame, refresh } from "../state/game";
import { complain } from "../state/notices";
import { go } from "../state/route";
import { toImport } from "../state/stored";

async function open(source: "file" | "text" | "offer", text = ""): Promise<void> {
  const { kind, study, replay, notice } = await inTurn(() => api.Read(source, text));
  if (study) {
    go({ screen: "position", position: study });
    await refresh(); // a position from the live game makes it assisted
  } else if (replay) go({ screen: "review", replay });
  else if (kind === "board") await offerGame(api.PlayBoard);
  if (notice) complain(notice);
}

export async function openFile(path: string): Promise<void> {
  if (path) await open("file", path);
}

/** Opens the file that the program was started with, if any. */
export function openOffered(): Promise<void> {
  return open("offer");
}

export function openText(text: string): Promise<void> {
  return open("text", text);
}

/** One file is opened. Several, a folder or an export are imported, as is anything dropped on the history. */
export async function dropFiles(paths: string[], onHistory: boolean): Promise<void> {
  const [first] = paths;
  if (!first) return;
  if (!onHistory && paths.length === 1 && !(await api.IsCollection(first))) return openFile(first);
  toImport.value = paths;
  if (!onHistory) go({ screen: "history" });
}
