import type { JSX } from "preact";

const EYES = "M11.5 12v1.5M20.5 12v1.5";
const SMILE = "M9.5 19c3 5 10 5 13 0";

/** The lines of each mood, and what is filled in. */
const MOODS: Record<string, { lines: string; solid?: string }> = {
  tense: { lines: "M11.5 11v2.5M20.5 11v2.5M16 18.5a2.6 3 0 1 0 .01 0" },
  paused: { lines: "M9 13.5c1.3 1.5 3.2 1.5 4.5 0M18.5 13.5c1.3 1.5 3.2 1.5 4.5 0M13 21.5h6" },
  won: {
    lines: "M3.5 12.5l4-2h17l4 2M10.5 21c3 3.5 8 3.5 11 0",
    solid: "M7 10.5h8v3a4 4 0 0 1-8 0zM17 10.5h8v3a4 4 0 0 1-8 0z",
  },
  lost: { lines: "M9.5 10.5l4 4m0-4-4 4M18.5 10.5l4 4m0-4-4 4M10.5 23c3-4.5 8-4.5 11 0" },
};

export function Face({ mood }: { mood: string }): JSX.Element {
  const { lines, solid } = MOODS[mood] ?? { lines: EYES + SMILE };
  return (
    <svg viewBox="0 0 32 32" data-mood={mood} aria-hidden="true">
      <circle cx="16" cy="16" r="14.5" />
      <path d={lines} fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" />
      {solid && <path d={solid} fill="currentColor" />}
    </svg>
  );
}
