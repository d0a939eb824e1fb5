import type { JSX } from "preact";
import type { Diagram } from "../../api/analyse";
import { stateOf } from "../../board/names";
import { withKey } from "../../state/keys";
import { Button } from "../../ui/controls";
import { t } from "../../ui/words";
import type { Inquiry } from "./inquiry";

const CHARS = [..."012345678.F-"];

function nameOf(char: string): string {
  const names: Record<string, string> = {
    ".": t("analyse.setHidden"),
    F: withKey(t("analyse.setFlag"), "flag"),
    "-": t("analyse.setBlank"),
  };
  return names[char] ?? t("analyse.setNumber", { n: char });
}

/** What the chosen cell can be made, and what can be asked of it. */
export function Palette({ diagram, inquiry }: { diagram: Diagram; inquiry: Inquiry }): JSX.Element {
  const cell = inquiry.chosen.value;
  const char = diagram.cells.charAt(cell);
  const cannotAsk = !".F".includes(char) || inquiry.latest.value?.kind === "impossible";
  return (
    <section class="card palette" aria-label={t("analyse.chosen")}>
      <div class="palette-cells" data-repeats="">
        {CHARS.map((one) => (
          <button
            key={one}
            type="button"
            title={nameOf(one)}
            aria-label={nameOf(one)}
            aria-pressed={one === char}
            onClick={() => inquiry.set(one)}
          >
            <span class="cell" data-state={stateOf(one)}>
              {/\d/.test(one) && one}
            </span>
          </button>
        ))}
      </div>
      <div class="actions">
        <Button label={withKey(t("analyse.why"), "open")} disabled={cannotAsk} onClick={() => inquiry.why()}>
          {t("analyse.why")}
        </Button>
        <Button disabled={cannotAsk} onClick={() => inquiry.suppose(true)}>
          {t("analyse.ifMine")}
        </Button>
        <Button disabled={cannotAsk} onClick={() => inquiry.suppose(false)}>
          {t("analyse.ifSafe")}
        </Button>
      </div>
    </section>
  );
}
