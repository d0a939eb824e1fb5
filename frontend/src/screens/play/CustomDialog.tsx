import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { percentage } from "../../shell/figures";
import { wordsOf } from "../../shell/notices";
import { t } from "../../shell/words";
import { newGame, view } from "./game";

const FIELDS = ["width", "height", "mines"] as const;

/** A whole number as people type it, full-width digits included, or NaN. */
function parse(text: string): number {
  const digits = text.normalize("NFKC").replace(/[\s,]/g, "");
  return /^-?\d{1,9}$/.test(digits) ? Number(digits) : Number.NaN;
}

/** Asks for a size and a number of mines. Go checks their range, and its message is shown. */
export function CustomDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { width, height, mines } = view.peek().setup;
  const [texts, setTexts] = useState({ width: String(width), height: String(height), mines: String(mines) });
  const [problem, setProblem] = useState("");
  const level = { width: parse(texts.width), height: parse(texts.height), mines: parse(texts.mines) };
  const density = level.mines / (level.width * level.height);

  const submit = (event: Event): void => {
    event.preventDefault();
    const bad = FIELDS.find((field) => Number.isNaN(level[field]));
    if (bad) setProblem(t("custom.notANumber", { field: t(`custom.${bad}`) }));
    else newGame(level).then(onClose, (error: unknown) => setProblem(wordsOf(error)));
  };
  return (
    <Dialog title={t("custom.title")} onClose={onClose}>
      <form class="custom" onSubmit={submit}>
        {FIELDS.map((field) => (
          <label key={field} class="field">
            <span>{t(`custom.${field}`)}</span>
            <input
              type="text"
              inputMode="numeric"
              value={texts[field]}
              onInput={(event) => setTexts({ ...texts, [field]: event.currentTarget.value })}
            />
          </label>
        ))}
        <small>{t("custom.density", { share: percentage(density > 0 && density < 1 ? density : undefined) })}</small>
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="actions">
          <button type="submit" class="button primary">
            {t("custom.start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
