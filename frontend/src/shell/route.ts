import { batch, signal } from "@preact/signals";
import type { Study } from "../api/app";

export type Route =
  | { screen: "play" | "history" | "stats" | "settings" }
  /** Game 0 is the record that Go's viewer already holds, such as an opened file. */
  | { screen: "review"; game: number }
  | { screen: "drills"; pattern?: string }
  | { screen: "study"; study: Study };

export const route = signal<Route>({ screen: "play" });

/** Counts the calls of go, so that a screen is made afresh each time. */
export const visit = signal(0);

export function go(to: Route): void {
  batch(() => {
    if (to.screen !== "play" || route.value.screen !== "play") visit.value++;
    route.value = to;
  });
}
