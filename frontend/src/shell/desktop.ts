import { on, RememberWindow } from "../api/app";
import { bringToFront, isMinimised, onFileDrop } from "../api/window";
import { setPaused } from "../screens/play/game";
import { run } from "./commands";
import { dropFiles, openOffered } from "./files";
import { actionOf, isTyping } from "./keys";
import { complain, warn } from "./notices";
import { goBack, route } from "./route";

/** A window that has kept its size for this long is done being resized. */
const RESIZED_MS = 400;

/** Makes the page behave as an app: the menu, keys, files from outside, and pausing when out of sight. */
export function listenToDesktop(): void {
  on("command", run);
  on("problem", warn);
  on("open", () => {
    void bringToFront();
    openOffered().catch(complain);
  });
  onFileDrop((paths) => dropFiles(paths, route.value.screen === "history").catch(complain));

  addEventListener("keydown", pressKey);
  addEventListener("wheel", zoomByWheel, { passive: false });
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });

  let resizing: number | undefined;
  addEventListener("resize", () => {
    clearTimeout(resizing);
    resizing = setTimeout(RememberWindow, RESIZED_MS);
  });

  route.subscribe(({ screen }) => screen !== "play" && setPaused(true));
  document.addEventListener("visibilitychange", () => document.hidden && setPaused(true));
  // Not every web view is told that its window is minimised, so the window is asked as well.
  on("tick", async () => !document.hasFocus() && (await isMinimised()) && setPaused(true));
}

/** Shortcuts that the native menu cannot have: Wails has no = or - on Windows, and fields need their own paste. */
const SHORTCUTS: Record<string, string> = { v: "paste", "=": "zoom-in", "+": "zoom-in", "-": "zoom-out" };

function pressKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.repeat) return;
  const typing = isTyping(event.target);
  const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !typing && SHORTCUTS[event.key];
  if (shortcut) {
    event.preventDefault();
    run(shortcut);
    return;
  }
  if (event.key === "Escape" && !document.querySelector("dialog")) goBack();
  // Only function keys work in a field or on another screen, whose own keys come first.
  const anywhere = /^F\d+$/.test(event.key) && !document.querySelector("dialog");
  const action = anywhere || (!typing && route.value.screen === "play") ? actionOf(event) : undefined;
  if (action && run(action)) event.preventDefault();
}

/** A trackpad sends a stream of small turns, which add up to one step of zoom. */
const WHEEL_STEP = 40;
let turned = 0;

function zoomByWheel(event: WheelEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  turned += event.deltaY;
  if (Math.abs(turned) < WHEEL_STEP) return;
  run(turned < 0 ? "zoom-in" : "zoom-out");
  turned = 0;
}
