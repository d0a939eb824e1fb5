import { signal } from "@preact/signals";
import type { Filter, Query } from "../../api/history";

export const NO_FILTER: Filter = { mode: "", result: "" };

/** What the list shows. It outlives the screen, so that watching a replay does not lose the player's place. */
export const query = signal<Query>({ filter: NO_FILTER, sort: "date", descending: true, offset: 0, limit: 50 });

/** The game last watched or reached by keyboard. Its row is the list's tab stop. */
export const current = signal(0);

export function filterBy(filter: Filter): void {
  query.value = { ...query.value, filter, offset: 0 };
}

/** Sorts by a column, best first, or reverses it if it is the sort already. */
export function sortBy(sort: string): void {
  const descending = sort === query.value.sort ? !query.value.descending : sort !== "time";
  query.value = { ...query.value, sort, descending, offset: 0 };
}

export function turnTo(offset: number): void {
  query.value = { ...query.value, offset };
}

/** Where the last page of that many games starts. */
export function lastOffset(total: number): number {
  const { limit } = query.value;
  return Math.max(Math.ceil(total / limit) - 1, 0) * limit;
}
