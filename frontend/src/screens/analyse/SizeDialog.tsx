import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Diagram, KeepDiagram } from "../../api/analyse";
import { wordsOf } from "../../state/notices";
import { NumberField, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { wholeNumber } from "../../ui/figures";
import { t } from "../../ui/words";
import { begin, edit } from "./document";
import { resized } from "./edits";

export const EDGES = ["top", "right", "bottom", "left"] as const;
const FIELDS = ["width", "height", "mines"] as const;
/** Go refuses a longer side by name, and no cells need be made to ask it. */
const LONGEST = 255;

/** The size, the mine count if it is known, and the edges that are cut off. Go checks their range. */
export function SizeDialog({ diagram, onClose }: { diagram: Diagram; onClose: () => void }): JSX.Element {
  const [texts, setTexts] = useState({
    width: String(diagram.width),
    height: String(diagram.height),
    mines: diagram.mines_unknown ? "" : String(diagram.mines),
  });
  const [cut, setCut] = useState(diagram.cut);
  const [problem, setProblem] = useState("");

  const apply = async (): Promise<void> => {
    const mines_unknown = texts.mines.trim() === "";
    const level = {
      width: wholeNumber(texts.width),
      height: wholeNumber(texts.height),
      mines: mines_unknown ? 0 : wholeNumber(texts.mines),
    };
    const bad = FIELDS.find((field) => Number.isNaN(level[field]));
    if (bad) throw new Error(t("custom.notANumber", { field: t(`custom.${bad}`) }));
    const sized = Math.max(level.width, level.height) > LONGEST ? diagram : resized(diagram, level.width, level.height);
    const next = { ...sized, ...level, mines_unknown, cut, mines_guessed: undefined };
    await KeepDiagram(next);
    // A picture no longer lines up with a diagram of another size.
    if (sized === diagram) edit(() => next);
    else begin({ diagram: next });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    apply().then(onClose, (error: unknown) => setProblem(wordsOf(error)));
  };
  return (
    <Dialog title={t("analyse.sizeTitle")} onClose={onClose}>
      <form onSubmit={submit}>
        {FIELDS.map((field) => (
          <NumberField
            key={field}
            label={t(`custom.${field}`)}
            text={texts[field]}
            onInput={(text) => setTexts({ ...texts, [field]: text })}
          />
        ))}
        <small>{t("analyse.minesBlank")}</small>
        <fieldset class="cut-choices">
          <legend>{t("analyse.cut")}</legend>
          {EDGES.map((edge) => (
            <Switch
              key={edge}
              label={t(`analyse.${edge}`)}
              on={cut[edge]}
              onChange={(on) => setCut({ ...cut, [edge]: on })}
            />
          ))}
        </fieldset>
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="actions">
          <button type="submit" class="button primary">
            {t("analyse.apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
