import { on, RememberWindow } from "../api/app";
import { isHidden, onFileDrop } from "../api/window";
import { dialog } from "../state/dialogs";
import { dropFiles, openOffered } from "../state/files";
import { setPaused } from "../state/game";
import { complain, warn, withdraw } from "../state/notices";
import { route } from "../state/route";
import { changed } from "../state/stored";
import { choseFromMenu } from "../ui/doublePress";
import { run } from "./commands";

/** A window that has kept its size for this long is done being resized. */
const RESIZED_MS = 400;

/** Makes the page behave as an app: the menu, files from outside, and pausing when out of sight. */
export function listenToDesktop(): void {
  on("command", (name) => {
    choseFromMenu();
    run(name);
  });
  on("problem", warn);
  on("recovered", withdraw);
  on("changed", () => changed().catch(complain));
  on("open", () => openOffered().catch(complain));
  onFileDrop((paths) => dropFiles(paths, route.value.screen === "history").catch(complain));

  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });

  let resizing: number | undefined;
  addEventListener("resize", () => {
    clearTimeout(resizing);
    resizing = setTimeout(RememberWindow, RESIZED_MS);
  });

  route.subscribe(({ screen }) => screen !== "play" && setPaused(true));
  dialog.subscribe((open) => open && setPaused(true));
  document.addEventListener("visibilitychange", () => document.hidden && setPaused(true));
  // Not every web view is told that its window is out of sight, so the window is asked as well.
  on("tick", async () => !document.hasFocus() && (await isHidden()) && setPaused(true));
}
