import { signal } from "@preact/signals";
import { type Replay, ReplayOpen } from "../api/review";
import { LatestWins } from "./calls";
import { refresh } from "./game";
import { go, route } from "./route";

/** Counts the changes to the stored games, so that lists are fetched again. */
export const revision = signal(0);

/** Dropped paths that wait for the history screen to import them. It takes them, and empties this. */
export const toImport = signal<string[]>([]);

/** Shows a change to the stored games in lists, and on the play screen, whose best time or settings it may touch. */
export function changed(): Promise<void> {
  revision.value++;
  return refresh();
}

const opening = new LatestWins();
route.subscribe(() => opening.forget());

/** Opens a replay and goes to its review, unless the player has gone elsewhere meanwhile. */
export function watch(open: () => Promise<Replay>): void {
  opening.ask(open, (replay) => go({ screen: "review", replay }));
}

export function watchStored(game: number): void {
  watch(() => ReplayOpen(game));
}
