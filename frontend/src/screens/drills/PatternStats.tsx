import type { JSX } from "preact";

export function PatternStats(): JSX.Element | null {
  return null;
}
