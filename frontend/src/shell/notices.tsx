import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./Icon";
import { route } from "./route";
import { t } from "./words";

interface Notice {
  text: string;
  /** Good news goes by itself, an error with its screen, and a warning only when it is dismissed. */
  kind: "news" | "error" | "warning";
}

const MOST = 3;
const BRIEF_MS = 3500;

const notices = signal<Notice[]>([]);

route.subscribe(() => (notices.value = notices.peek().filter(({ kind }) => kind !== "error")));

function show(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST);
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Says something briefly, such as that a copy was made. */
export function notify(text: string): void {
  const notice: Notice = { text, kind: "news" };
  show(notice);
  setTimeout(() => dismiss(notice), BRIEF_MS);
}

/** What an error says. Errors from Go are already in the player's language. */
export function wordsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Says why something that the player asked for has failed. */
export function complain(error: unknown): void {
  show({ text: wordsOf(error), kind: "error" });
}

/** Tells of a trouble that outlasts the screen, such as a full disk. */
export function warn(text: string): void {
  show({ text, kind: "warning" });
}

export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label={t("app.notices")}>
      {notices.value.map((notice) => (
        <div key={notice.text} class={notice.kind === "news" ? "notice" : "notice problem"} role="alert">
          <Icon name={notice.kind === "news" ? "check" : "warning"} />
          <p>{notice.text}</p>
          <button type="button" class="button quiet" aria-label={t("app.dismiss")} onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </aside>
  );
}
