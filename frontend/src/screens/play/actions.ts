import { PlayAgain, Undo } from "../../api/app";
import { ReplayOfGame } from "../../api/review";
import { over, phase, setPaused, startGame } from "../../state/game";
import { complain } from "../../state/notices";
import { watch } from "../../state/stored";

export function togglePause(): void {
  setPaused(phase.value !== "paused");
}

export function undoLoss(): void {
  if (phase.value === "lost") startGame(Undo).catch(complain);
}

export function playAgain(): void {
  startGame(PlayAgain).catch(complain);
}

export function reviewGame(): void {
  if (over.value) watch(ReplayOfGame);
}
