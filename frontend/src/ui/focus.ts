const CONTROL = "button, input, select, textarea";

let clicked: Element | null | undefined;

/** Notes whether the focus got where it is by a click or by the keyboard. */
export function watchFocus(): void {
  const click = ({ target }: PointerEvent): void => {
    if (target instanceof Element) clicked = target.closest("label")?.control ?? target.closest(CONTROL);
  };
  const tab = ({ key }: KeyboardEvent): void => {
    if (key === "Tab") clicked = undefined;
  };
  addEventListener("pointerdown", click, { capture: true });
  addEventListener("keydown", tab, { capture: true });
}

/** Whether the focused control was only clicked, so that the player is not thinking of it when they press a key. */
export function wasClicked(): boolean {
  return document.activeElement === clicked;
}

/** Whether keys pressed here belong to a field or a dialog, and not to the screen. */
export function isTyping(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("select")) return !wasClicked() || target.closest("dialog") !== null;
  return target.closest("dialog, textarea, input:not([type=checkbox], [type=range])") !== null;
}

export function isActivationKey({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}

/** Whether a key works the control that has the focus. Cells are not such controls: they have keys of their own. */
export function pressesControl(event: KeyboardEvent): boolean {
  const { target } = event;
  return isActivationKey(event) && target instanceof Element && target.matches(CONTROL) && !target.matches(".cell");
}

/** If whatever had the focus is gone once this render ends, gives it to the screen's `data-home`, or else the screen. */
export function catchFocus(): void {
  queueMicrotask(() => {
    if (!document.activeElement?.matches("body, main")) return;
    const screen = document.querySelector<HTMLElement>("dialog[open]") ?? document.querySelector("main");
    (screen?.querySelector<HTMLElement>("[data-home]") ?? screen)?.focus({ preventScroll: true });
  });
}
