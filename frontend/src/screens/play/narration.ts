import type { View } from "../../api/app";
import { cellName } from "../../board/names";
import { announce } from "../../shell/announcer";
import { seconds } from "../../shell/figures";
import { levelName } from "../../shell/levels";
import { settings } from "../../shell/settings";
import { t } from "../../shell/words";
import { play, type Sound } from "./sounds";

/** Tells what changed between two views, in words for a screen reader and as a sound. */
export function narrate(before: View, after: View): void {
  const [text, sound] = describe(before, after);
  if (text) announce(text);
  if (sound && settings.value.sound) play(sound);
}

function describe(before: View, after: View): [text?: string, sound?: Sound] {
  const { move, phase, outcome, setup } = after;
  if (after.round !== before.round) return [t("say.newGame", { level: levelName(setup) })];
  if (phase !== before.phase) {
    if (phase === "won") return [t("say.won", { time: seconds(outcome?.time_ms) }), "win"];
    if (phase === "lost") return [t("say.lost"), "loss"];
    if (phase === "paused") return [t("play.paused")];
    if (before.phase === "paused") return [t("say.resumed")];
  }
  if (!move) return [];
  if (move.changed === 0) return [t("say.nothing")];
  const cell = cellName({ ...setup, cells: after.cells }, move.cell);
  if (move.flag) return [t("say.marked", { cell, count: after.mines_left }), "flag"];
  const alone = move.changed === 1 && before.cells[move.cell] !== after.cells[move.cell];
  return alone ? [cell, "open"] : [t("say.opened", { cell, count: move.changed }), "opening"];
}
