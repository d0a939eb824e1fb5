import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catchFocus } from "./focus";
import { Icon, type IconName } from "./Icon";
import { t } from "./words";

interface ButtonProps {
  onClick: () => void;
  icon?: IconName;
  look?: "primary" | "quiet" | "danger";
  /** The name of a button that shows only an icon, or else a tooltip. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  tabIndex?: number;
  /** Takes the focus when it appears. */
  takesFocus?: boolean;
  /** A double press counts twice, as for a button that steps. */
  repeats?: boolean;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onClick, icon, look, label, pressed, disabled, tabIndex, takesFocus, repeats, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) button.current?.focus();
  }, [takesFocus]);
  useLayoutEffect(() => {
    const element = button.current;
    return () => {
      if (element === document.activeElement) catchFocus();
    };
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class={`button ${look ?? ""}`}
      title={label}
      aria-label={children ? undefined : label}
      aria-pressed={pressed}
      aria-disabled={disabled} // a button that is really disabled drops the focus
      data-repeats={repeats ? "" : undefined}
      tabIndex={disabled ? -1 : tabIndex}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={on}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** Each option's value and words. */
  options: readonly (readonly [string, string])[];
  onChange: (value: string) => void;
}

export function Choice({ label, value, options, onChange }: ChoiceProps): JSX.Element {
  const choose = (select: HTMLSelectElement): void => {
    const chosen = select.value;
    select.value = value; // it shows the choice once that has taken effect
    onChange(chosen);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => choose(event.currentTarget)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Figures, each under its name. */
export function Figures({ figures }: { figures: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Keys, as key caps. */
export function KeyCaps({ names }: { names: string[] }): JSX.Element {
  return (
    <span class="key-caps">
      {names.length === 0 ? t("keys.none") : names.map((name) => <kbd key={name}>{name}</kbd>)}
    </span>
  );
}

/** What a screen shows while it has nothing: what will appear there, and how to get it. */
export function Empty(props: { icon: IconName; title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}
