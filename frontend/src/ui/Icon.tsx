import type { JSX } from "preact";

/** Line drawings on a 24 × 24 grid. */
const PATHS = {
  board: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  history: "M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
  chart: "M4 4v16h16M8.5 16v-4M13 16V8M17.5 16v-6",
  target: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12h.01",
  sliders: "M4 7h9M18 7h2M4 17h2M11 17h9M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0",
  help: "M12 3a9 9 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17h.01",
  hint: "M9.5 17.5h5M10.5 21h3M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5",
  percent: "M18.5 5.5l-13 13M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0",
  play: "M7.5 5v14L19 12z",
  pause: "M8.5 5v14M15.5 5v14",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  corners: "M4 10V4h6M20 14v6h-6",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  import: "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 16v4h15v-4",
  export: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4.5 16v4h15v-4",
  folder: "M3.5 19V5.5h6l2 2.5h9v11z",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
  clock: "M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 1.5M9.5 2.2h5",
  flag: "M7 21V4l11 4.5L7 13",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.3h.01",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
};

export type IconName = keyof typeof PATHS;

/** A decoration: whatever holds it must have a name of its own. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
