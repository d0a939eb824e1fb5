import { signal } from "@preact/signals";
import type { JSX } from "preact";

const spoken = signal({ id: 0, text: "" });

/** Has a screen reader say something. */
export function announce(text: string): void {
  spoken.value = { id: spoken.value.id + 1, text };
}

/** Each announcement is a new node, so that the same words are spoken twice. */
export function Announcer(): JSX.Element {
  return (
    <div class="announcer visually-hidden" role="log" aria-live="polite">
      <p key={spoken.value.id}>{spoken.value.text}</p>
    </div>
  );
}
