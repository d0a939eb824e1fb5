import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freshBoard, isAtStake, startGame, view } from "../../state/game";
import { wordsOf } from "../../state/notices";
import { NumberField } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { share, wholeNumber } from "../../ui/figures";
import { t } from "../../ui/words";

const FIELDS = ["width", "height", "mines"] as const;

/** Asks for a size and a number of mines. Go checks their range, and its message is shown. */
export function CustomDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { width, height, mines } = view.peek().setup;
  const [texts, setTexts] = useState({ width: String(width), height: String(height), mines: String(mines) });
  const [problem, setProblem] = useState("");
  const level = { width: wholeNumber(texts.width), height: wholeNumber(texts.height), mines: wholeNumber(texts.mines) };
  const density = level.mines / (level.width * level.height);

  const submit = (event: Event): void => {
    event.preventDefault();
    const bad = FIELDS.find((field) => Number.isNaN(level[field]));
    if (bad) setProblem(t("custom.notANumber", { field: t(`custom.${bad}`) }));
    else startGame(freshBoard(level)).then(onClose, (error: unknown) => setProblem(wordsOf(error)));
  };
  return (
    <Dialog title={t("custom.title")} onClose={onClose}>
      <form onSubmit={submit}>
        {FIELDS.map((field) => (
          <NumberField
            key={field}
            label={t(`custom.${field}`)}
            text={texts[field]}
            onInput={(text) => setTexts({ ...texts, [field]: text })}
          />
        ))}
        <small>{t("custom.density", { share: share(density > 0 && density < 1 ? density : undefined) })}</small>
        {isAtStake() && <p>{t("custom.endsGame")}</p>}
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
