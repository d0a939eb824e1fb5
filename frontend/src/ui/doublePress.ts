import { isActivationKey } from "./focus";

/** The usual double-click time, and how far a mouse and a finger may stray within it, in CSS pixels. */
const DOUBLE_MS = 500;
const SLACK = { mouse: 5, finger: 24 };

/** What is meant to be pressed again at once, such as a board, a field or a button that steps. */
const REPEATS = "[data-repeats], label, input, select, textarea";
const ACTS = `${REPEATS}, button, tbody tr`;

/** A press of the main button, a finger, Space or Enter. */
interface Press {
  /** The key, or the kind of pointer. */
  means: string;
  time: number;
  x: number;
  y: number;
  acts: boolean;
  repeats: Element | null;
}

function pressOf(event: PointerEvent | KeyboardEvent): Press {
  const target = event.target instanceof Element ? event.target : document.body;
  const [means, x, y] = "key" in event ? [event.key, 0, 0] : [event.pointerType, event.clientX, event.clientY];
  return { means, x, y, time: event.timeStamp, acts: target.closest(ACTS) !== null, repeats: target.closest(REPEATS) };
}

function follows(first: Press, second: Press): boolean {
  const slack = second.means === "mouse" ? SLACK.mouse : SLACK.finger;
  return second.time - first.time < DOUBLE_MS && Math.hypot(second.x - first.x, second.y - first.y) <= slack;
}

/**
 * Makes a double press count once, everywhere: its second half would act on whatever the first has
 * uncovered, unseen. Two presses within one element that repeats both count, so play is never slowed.
 */
export function guardDoublePresses(): void {
  let first: Press | undefined;
  let latest: Press | undefined;
  let dropping = false;

  const begin = (press: Press | undefined): void => {
    // A third press is judged against the first, which is the one that counted.
    first = dropping && first && latest ? { ...first, time: latest.time } : latest;
    latest = press;
    dropping = false;
  };
  const judge = (event: Event, systemSaysDouble: boolean): void => {
    if (first?.acts && latest?.means === first.means && !(first.repeats && first.repeats === latest.repeats)) {
      dropping ||= systemSaysDouble || follows(first, latest);
    }
    drop(event);
  };
  const drop = (event: Event): void => {
    if (!dropping) return;
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  };
  const on = <Name extends keyof WindowEventMap>(name: Name, hear: (event: WindowEventMap[Name]) => void): void =>
    addEventListener(name, hear, { capture: true });

  on("pointerdown", (event) => begin(event.button === 0 ? pressOf(event) : undefined));
  // A screen reader's press has no click count, and is never half of anything.
  on("mousedown", (event) => event.detail > 0 && judge(event, event.detail > 1));
  on("click", (event) => event.detail > 0 && drop(event));
  on("touchend", (event) => judge(event, false));
  on("keydown", (event) => {
    begin(isActivationKey(event) ? pressOf(event) : undefined);
    judge(event, event.repeat);
  });
  on("keyup", (event) => {
    if (latest?.means !== event.key) return;
    latest.time = event.timeStamp; // Space presses a button when it is let go
    drop(event);
  });
}
