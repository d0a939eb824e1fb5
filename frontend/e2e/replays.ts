import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { App } from "./harness";

/** A replay of two clicks, `seconds` apart, on the given day of 2024. */
export function replay(player: string, day: number, seconds: number, won = true): string {
  const click = (time: number, column: number): string[] =>
    ["lc", "lr"].map((kind) => `${time.toFixed(3)} ${kind} ${column} 1 (${column * 16 - 8} 8)`);
  return [
    "RawVF_Version: Rev6",
    `Player: ${player}`,
    `Timestamp: ${new Date(Date.UTC(2024, 0, day, 12)).toISOString()}`,
    ...["Width: 4", "Height: 2", "Mines: 3", "Board:", "00*0", "00**", "Events:"],
    ...click(0, 1),
    ...click(seconds, won ? 4 : 3),
    "",
  ].join("\n");
}

/** Writes replays into a folder, and returns its path. */
export function folderOf(app: App, replays: string[]): string {
  mkdirSync(join(app.folder, "replays"));
  for (const [i, text] of replays.entries()) app.file(`replays/${i}.rawvf`, text);
  return join(app.folder, "replays");
}

/** Kim won in 1, 2, 3... seconds, a game a day. */
export function kimsWins(count: number): string[] {
  return Array.from({ length: count }, (_, i) => replay("Kim", i + 1, i + 1));
}

/** Tells the page of a drop as Wails does, since a browser cannot drag from the desktop. */
export function drop(page: Page, ...paths: string[]): Promise<void> {
  const event = JSON.stringify({ name: "wails:file-drop", data: [1, 1, paths] });
  return page.evaluate(`window.wails.EventsNotify(${JSON.stringify(event)})`);
}
