import * as api from "../api/app";
import { clipboardPicture, clipboardText } from "../api/window";
import { t } from "../ui/words";
import { inTurn, offerGame } from "./game";
import { complain } from "./notices";
import { go, route } from "./route";
import { toImport } from "./stored";

async function open(from: "file" | "text" | "picture" | "offer", text = ""): Promise<void> {
  const { kind, source, replay, notice } = await inTurn(() => api.Read(from, text));
  const tell = (): void => {
    if (notice) complain(notice);
  };
  // A board that comes with a position is played, unless it is opened where positions belong.
  if (source && (kind === "position" || route.value.screen === "analyse")) go({ screen: "analyse", source });
  else if (kind === "board") await offerGame(api.PlayBoard, `${t("play.openedBoard")} ${notice ?? ""}`, tell);
  else if (replay) {
    go({ screen: "review", replay });
    tell();
  }
}

export async function chooseFile(): Promise<void> {
  const path = await api.ChooseFile();
  if (path) await open("file", path);
}

/** Opens the file that the program was started with, if any. */
export function openOffered(): Promise<void> {
  return open("offer");
}

export async function paste(): Promise<void> {
  const picture = await clipboardPicture();
  await (picture ? open("picture", picture) : open("text", await clipboardText()));
}

/** One file is opened. Several, a folder or an export are imported, as is anything dropped on the history. */
export async function dropFiles(paths: string[], onHistory: boolean): Promise<void> {
  const [first] = paths;
  if (!first) return;
  if (!onHistory && paths.length === 1 && !(await api.IsCollection(first))) return open("file", first);
  toImport.value = paths;
  if (!onHistory) go({ screen: "history" });
}
