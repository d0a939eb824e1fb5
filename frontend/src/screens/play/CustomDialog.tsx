import type { JSX } from "preact";
import { freshBoard, isAtStake, startGame, view } from "../../state/game";
import { Dialog } from "../../ui/Dialog";
import { Form, useNumberFields } from "../../ui/Form";
import { share, wholeNumber } from "../../ui/figures";
import { t } from "../../ui/words";

/** Asks for a size and a number of mines. Go checks their range, and its message is shown. */
export function CustomDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { width, height, mines } = view.peek().setup;
  const { fields, texts, read } = useNumberFields({ width, height, mines });
  const density = wholeNumber(texts.mines) / (wholeNumber(texts.width) * wholeNumber(texts.height));
  const start = async (): Promise<void> =>
    startGame(freshBoard({ width: read("width"), height: read("height"), mines: read("mines") }));
  return (
    <Dialog title={t("custom.title")} onClose={onClose}>
      <Form action={t("custom.start")} onSubmit={start} onDone={onClose}>
        {fields}
        <small>{t("custom.density", { share: share(density > 0 && density < 1 ? density : undefined) })}</small>
        {isAtStake() && <p>{t("custom.endsGame")}</p>}
      </Form>
    </Dialog>
  );
}
