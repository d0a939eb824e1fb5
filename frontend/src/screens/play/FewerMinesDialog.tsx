import type { JSX } from "preact";
import { Button } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { sizeName } from "../../shell/levels";
import { complain } from "../../shell/notices";
import { t } from "../../shell/words";
import { fewerMines, newGame, view } from "./game";

/** Says that no no-guess board could be made, and offers one that can. */
export function FewerMinesDialog(): JSX.Element {
  const { setup } = view.value;
  const mines = fewerMines.value;
  const close = (): void => {
    fewerMines.value = 0;
  };
  const accept = (): void => {
    close();
    newGame({ ...setup, mines }).catch(complain);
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
