import { ResizeWindow } from "../../wailsjs/go/main/App";
import {
  OnFileDrop,
  WindowCenter,
  WindowGetSize,
  WindowIsFullscreen,
  WindowIsMaximised,
} from "../../wailsjs/runtime/runtime";

export { ClipboardText as clipboardText, IsWindowHidden as isHidden } from "../../wailsjs/go/main/App";
export {
  ClipboardSetText as copyText,
  WindowSetBackgroundColour as setBackground,
  WindowSetTitle as setTitle,
  WindowShow as show,
} from "../../wailsjs/runtime/runtime";

/** Room for the title bar, which the window's size leaves out on Linux. */
const TITLE_BAR = 40;

/** Gives the page a size, as far as the screen allows. A window that fills the screen is left alone. */
export async function resizePage(width: number, height: number): Promise<void> {
  const [{ w, h }, ...filling] = await Promise.all([WindowGetSize(), WindowIsMaximised(), WindowIsFullscreen()]);
  if (filling.includes(true)) return;
  const wide = Math.round(Math.min(w + width - innerWidth, screen.availWidth));
  const high = Math.round(Math.min(h + height - innerHeight, screen.availHeight - TITLE_BAR));
  if (wide === w && high === h) return;
  const centre = (): void => {
    if (wide > w || high > h) WindowCenter();
  };
  addEventListener("resize", centre, { once: true, signal: AbortSignal.timeout(1000) });
  await ResizeWindow(wide, high);
}

export function onFileDrop(listen: (paths: string[]) => void): void {
  // Wails stops the web view from navigating to a dropped file only if the drag has the type
  // "Files", which WebKitGTK's does not.
  for (const name of ["dragenter", "dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
  OnFileDrop((_x, _y, paths) => listen(paths), false);
}
