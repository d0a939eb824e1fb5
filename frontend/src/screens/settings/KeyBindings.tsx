import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shell/controls";
import { ACTIONS, type Action, keyName, keyOf, keysOf, rebind } from "../../shell/keys";
import { notify } from "../../shell/notices";
import { settings } from "../../shell/settings";
import { t } from "../../shell/words";
import { configure } from "../play/game";

/** Keys that cannot stand for an action, because they only modify others or move the focus. */
const RESERVED = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead", "Process", "Unidentified", "Tab"];

/** An action's keys, as key caps. */
export function KeyCaps({ action }: { action: Action }): JSX.Element {
  const keys = keysOf(action);
  return (
    <span class="key-caps">
      {keys.length === 0 ? t("keys.none") : keys.map((key) => <kbd key={key}>{keyName(key)}</kbd>)}
    </span>
  );
}

function bind(action: Action, key: string): void {
  const loser = ACTIONS.find((other) => other !== action && keysOf(other).includes(key));
  if (loser) notify(t("settings.keyTaken", { key: keyName(key), action: t(`keys.${loser}`) }));
  void configure(({ keys }) => ({ keys: rebind(keys, action, key) }));
}

/** A button for each action. Press it, then press the new key. */
export function KeyBindings(): JSX.Element {
  const [listening, setListening] = useState<Action | undefined>(undefined);
  const hear = (event: KeyboardEvent): void => {
    if (!listening || RESERVED.includes(event.key) || event.repeat) return;
    event.preventDefault();
    setListening(undefined);
    if (event.key !== "Escape") bind(listening, keyOf(event));
  };
  return (
    <>
      <small>{t("settings.rebind")}</small>
      <div class="key-bindings">
        {ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            class="button quiet"
            aria-pressed={listening === action}
            onClick={(event) => {
              event.currentTarget.focus(); // Safari does not focus a clicked button
              setListening(action);
            }}
            onKeyDown={hear}
            onBlur={() => setListening(undefined)}
          >
            <span>{t(`keys.${action}`)}</span>
            {listening === action ? t("settings.pressKey") : <KeyCaps action={action} />}
          </button>
        ))}
      </div>
      <Button disabled={Object.keys(settings.value.keys).length === 0} onClick={() => configure(() => ({ keys: {} }))}>
        {t("settings.resetKeys")}
      </Button>
    </>
  );
}
