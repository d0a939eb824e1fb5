import { actionOf, isTyping } from "../../shell/keys";
import type { Player } from "./player";

const COMMANDS: Record<string, (player: Player) => void> = {
  open: (player) => player.togglePlaying(),
  pause: (player) => player.togglePlaying(),
  risks: (player) => player.toggleRisks(),
  left: (player) => player.stepMove(-1),
  right: (player) => player.stepMove(1),
  up: (player) => player.stepMark(-1),
  down: (player) => player.stepMark(1),
  " ": (player) => player.togglePlaying(),
  Home: (player) => player.toStart(),
  End: (player) => player.toEnd(),
  "-": (player) => player.changeSpeed(-1),
  "+": (player) => player.changeSpeed(1),
  "=": (player) => player.changeSpeed(1),
};

const TOGGLES = ["open", "pause", " ", "risks"];
const CURSOR_MOVES = ["left", "right", "up", "down", "Home", "End"];

/** Runs the replay's command for a key, unless the key belongs to what has the focus. */
export function pressKey(event: KeyboardEvent, player: Player): void {
  const action = actionOf(event);
  const name = action && action in COMMANDS ? action : event.key;
  const command = COMMANDS[name];
  if (!command || event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(event, name)) return;
  event.preventDefault();
  if (!event.repeat || !TOGGLES.includes(name)) command(player);
}

function belongsToFocus({ target, key }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof Element) || target.matches(".timeline *")) return false;
  // The board keeps the arrows only for a player who came to it by keyboard.
  if (target.closest(".board-viewport")) return CURSOR_MOVES.includes(name) && !!target.closest("[data-keyboard]");
  return isTyping(target) || (target.matches("button, input") && [" ", "Enter"].includes(key));
}
