import type { JSX } from "preact";
import "./help.css";
import { stateOf } from "../../board/names";
import { ACTIONS, keyName, keysOf } from "../../state/keys";
import { settings } from "../../state/settings";
import { KeyCaps } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../ui/words";

/** Each lesson's picture, in the characters of a board. An s is a hidden cell that is marked safe. */
const LESSONS = {
  open: ["01..", "012.", "001."],
  count: ["1110", "1*21", "112*"],
  flag: ["0111", "01F1", "0111"],
  chord: ["1Fs.", "11s.", "sss."],
};

/** How to play: four pictures, then the keys. */
export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { left_chord } = settings.value;
  return (
    <Dialog wide title={t("help.title")} onClose={onClose}>
      <ol class="lessons">
        {Object.entries(LESSONS).map(([name, rows]) => (
          <li key={name}>
            <Picture rows={rows} />
            <h3>{t(`help.${name}`)}</h3>
            <p>{name === "chord" && !left_chord ? t("help.chordBoth") : t(`help.${name}Text`)}</p>
          </li>
        ))}
      </ol>
      <p class="muted">{t("help.more")}</p>
      <h3>{t("settings.keys")}</h3>
      <dl class="key-list">
        {ACTIONS.map((action) => (
          <div key={action}>
            <dt>{t(`keys.${action}`)}</dt>
            <dd>
              <KeyCaps names={keysOf(action).map(keyName)} />
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

function Picture({ rows }: { rows: string[] }): JSX.Element {
  return (
    <div class="picture" aria-hidden="true">
      {[...rows.join("")].map((char, i) => (
        <span
          key={i}
          class="cell"
          data-state={stateOf(char === "s" ? "." : char)}
          data-mark={char === "s" ? "safe" : undefined}
        >
          {/[1-8]/.test(char) && char}
        </span>
      ))}
    </div>
  );
}
