import type { JSX } from "preact";
import { changeLevel, fewerMines, view } from "../../state/game";
import { sizeName } from "../../state/levels";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../ui/words";

/** Says that no no-guess board could be made, and offers one that can. */
export function FewerMinesDialog(): JSX.Element {
  const { setup } = view.value;
  const mines = fewerMines.value;
  const close = (): void => {
    fewerMines.value = 0;
  };
  const accept = (): void => {
    close();
    void changeLevel({ ...setup, mines });
  };
  return (
    <Dialog title={t("play.tooDenseTitle")} onClose={close}>
      <p>{t("play.tooDense", { level: sizeName(setup) })}</p>
      <div class="actions">
        <Button look="primary" onClick={accept}>
          {t("play.useMines", { count: mines })}
        </Button>
      </div>
    </Dialog>
  );
}
