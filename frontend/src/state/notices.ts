import { signal } from "@preact/signals";
import { wordsOf } from "../ui/words";
import { route } from "./route";

export interface Notice {
  text: string;
  /** Good news goes by itself, an error when the player moves on, and a warning when its trouble ends. */
  kind: "news" | "error" | "warning";
}

const MOST = 3;
const BRIEF_MS = 3500;

export const notices = signal<Notice[]>([]);

route.subscribe(clearErrors);

function keepOnly(stays: (notice: Notice) => boolean): void {
  if (!notices.peek().every(stays)) notices.value = notices.peek().filter(stays);
}

export function clearErrors(): void {
  keepOnly(({ kind }) => kind !== "error");
}

function show(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST);
}

export function dismiss(notice: Notice): void {
  keepOnly((other) => other !== notice);
}

/** Says something briefly, such as that a copy was made. */
export function notify(text: string): void {
  const notice: Notice = { text, kind: "news" };
  show(notice);
  setTimeout(() => dismiss(notice), BRIEF_MS);
}

/** Says why something that the player asked for has failed. */
export function complain(error: unknown): void {
  show({ text: wordsOf(error), kind: "error" });
}

/** Tells of a trouble that outlasts the screen, such as a full disk. */
export function warn(text: string): void {
  show({ text, kind: "warning" });
}

export function clearWarnings(): void {
  keepOnly(({ kind }) => kind !== "warning");
}

/** Takes one warning back. */
export function withdraw(warning: string): void {
  keepOnly(({ text }) => text !== warning);
}
