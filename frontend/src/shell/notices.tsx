import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./Icon";
import { t } from "./words";

interface Notice {
  text: string;
  problem: boolean;
}

const MOST = 3;
const BRIEF_MS = 3500;

const notices = signal<Notice[]>([]);

function show(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST);
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Says something briefly, such as that a copy was made. */
export function notify(text: string): void {
  const notice = { text, problem: false };
  show(notice);
  setTimeout(() => dismiss(notice), BRIEF_MS);
}

/** What an error says. Errors from Go are already in the player's language. */
export function wordsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows an error until the player dismisses it. */
export function complain(error: unknown): void {
  show({ text: wordsOf(error), problem: true });
}

export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label={t("app.notices")}>
      {notices.value.map((notice) => (
        <div key={notice.text} class={notice.problem ? "notice problem" : "notice"} role="alert">
          <Icon name={notice.problem ? "warning" : "check"} />
          <p>{notice.text}</p>
          <button type="button" class="button quiet" aria-label={t("app.dismiss")} onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </aside>
  );
}
