import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";
import { catchFocus } from "./focus";
import { Icon } from "./Icon";
import { t } from "./words";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Its buttons go in a `<div class="actions">`. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    return () => {
      element?.close(); // which gives the focus back, unless its owner has gone
      catchFocus();
    };
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "dialog wide" : "dialog"} aria-labelledby={heading} onCancel={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <button type="button" class="button quiet dialog-close" aria-label={t("app.close")} onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}
