import { isActivationKey, wasClicked } from "./focus";

// A double press counts once, everywhere: its second half would act on whatever the first has uncovered,
// unseen. Two presses within one element that repeats both count, so play is never slowed.

/** The usual double-click time. */
const DOUBLE_MS = 500;
/** How far the pointer may stray within it, in CSS pixels: when it clicks, and when it only lies by. */
const SLACK = { click: 5, other: 24 };

/** What is meant to be pressed again at once, such as a board, a field or a button that steps. */
const REPEATS = "[data-repeats], label, input, select, textarea";
const ACTS = `${REPEATS}, button, tbody tr`;

interface Point {
  x: number;
  y: number;
}

/** A press of the main button, a finger, Space or Enter. Even a key has a place: that of the pointer. */
interface Press extends Point {
  /** The key, or the kind of pointer. */
  means: string;
  time: number;
  control: Element | null;
  repeats: Element | null;
}

let pointer: Point = { x: 0, y: 0 };
/** The press that counted last, the one since, and whether that is being dropped. */
let first: Press | undefined;
let latest: Press | undefined;
let dropping = false;

// The page never sees a click in a native menu or list. It only sees the pointer turn up, without having travelled.
let isAway = false;
let turnedUp: Point | undefined;
let choseAt = Number.NEGATIVE_INFINITY;

/** Says that an item of a native menu was chosen, perhaps by the first half of a double click. */
export function choseFromMenu(): void {
  choseAt = performance.now();
}

function isNear(a: Point, b: Point, slack: number): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= slack;
}

function track({ clientX: x, clientY: y }: PointerEvent): void {
  pointer = { x, y };
  if (isAway) turnedUp = pointer;
  else if (turnedUp && !isNear(turnedUp, pointer, SLACK.click)) turnedUp = undefined;
  isAway = false;
}

function begin(means: string | undefined, { target, timeStamp: time }: Event): void {
  // A third press is judged against the first. Only one on the same control gets through by persisting.
  if (!dropping || !first || !latest) first = latest;
  else if (first.control !== latest.control) first.time = latest.time;
  const element = target instanceof Element ? target : document.body;
  latest = means
    ? { ...pointer, means, time, control: element.closest(ACTS), repeats: element.closest(REPEATS) }
    : undefined;
  dropping = false;
}

function isSecondHalf(systemSaysSo: boolean): boolean {
  if (latest?.means === "mouse" && turnedUp && latest.time - choseAt < DOUBLE_MS) return true;
  if (!first?.control || latest?.means !== first.means || (first.repeats && first.repeats === latest.repeats))
    return false;
  const slack = latest.means === "mouse" ? SLACK.click : SLACK.other;
  return systemSaysSo || (latest.time - first.time < DOUBLE_MS && isNear(first, latest, slack));
}

function judge(event: Event, systemSaysSo: boolean): void {
  dropping ||= isSecondHalf(systemSaysSo);
  drop(event);
}

function drop(event: Event): void {
  if (!dropping) return;
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}

/** Starts to listen. It must do so before anything else does. */
export function guardDoublePresses(): void {
  const on = <Name extends keyof WindowEventMap>(name: Name, hear: (event: WindowEventMap[Name]) => void): void =>
    addEventListener(name, hear, { capture: true });

  on("pointermove", track);
  on("mouseout", ({ relatedTarget }) => (isAway = relatedTarget === null));
  on("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || !wasClicked()) return;
    isAway = true;
    choseFromMenu();
  });
  on("pointerdown", (event) => {
    track(event);
    begin(event.button === 0 ? event.pointerType : undefined, event);
  });
  // A screen reader's press has no click count, and is never half of anything.
  on("mousedown", (event) => event.detail > 0 && judge(event, event.detail === 2));
  on("click", (event) => event.detail > 0 && drop(event));
  on("touchend", (event) => judge(event, false));
  on("keydown", (event) => {
    begin(isActivationKey(event) ? event.key : undefined, event);
    judge(event, event.repeat);
  });
  on("keyup", (event) => {
    if (latest?.means !== event.key) return;
    latest.time = event.timeStamp; // Space presses a button when it is let go
    drop(event);
  });
}
