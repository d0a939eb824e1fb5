import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { wholeNumber } from "./figures";
import { t, wordsOf } from "./words";

interface FormProps {
  /** The words of its button. */
  action: string;
  /** If this fails, the form says why, and stays. */
  onSubmit: () => Promise<void>;
  onDone: () => void;
  children: ComponentChildren;
}

export function Form({ action, onSubmit, onDone, children }: FormProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit().then(onDone, (error: unknown) => setProblem(wordsOf(error)));
  };
  return (
    <form onSubmit={submit}>
      {children}
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="actions">
        <button type="submit" class="button primary">
          {action}
        </button>
      </div>
    </form>
  );
}

interface NumberFields<Name extends string> {
  fields: JSX.Element[];
  texts: Record<Name, string>;
  /** Throws if the field does not hold a whole number. */
  read: (name: Name) => number;
}

/** Fields for a width, a height or a number of mines, which hold whatever is typed. */
export function useNumberFields<Name extends "width" | "height" | "mines">(
  initial: Record<Name, number | undefined>,
): NumberFields<Name> {
  const names = Object.keys(initial) as Name[];
  const [texts, setTexts] = useState(
    Object.fromEntries(names.map((name) => [name, String(initial[name] ?? "")])) as Record<Name, string>,
  );
  const fields = names.map((name) => (
    <label key={name} class="field">
      <span>{t(`custom.${name}`)}</span>
      <input
        type="text"
        inputMode="numeric"
        value={texts[name]}
        onInput={(event) => setTexts({ ...texts, [name]: event.currentTarget.value })}
      />
    </label>
  ));
  const read = (name: Name): number => {
    const number = wholeNumber(texts[name]);
    if (Number.isNaN(number)) throw new Error(t("custom.notANumber", { field: t(`custom.${name}`) }));
    return number;
  };
  return { fields, texts, read };
}
