import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TryAgain } from "../../api/review";
import { Button } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { complain } from "../../shell/notices";
import { t } from "../../shell/words";
import { startGame, view } from "../play/game";
import type { Player } from "./player";

/** Plays on from the replay's moment. It asks first if that would end, unseen, a game that counts. */
export function TryAgainButton({ player }: { player: Player }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const start = (): void => {
    const { moment } = player.frame.value;
    close();
    startGame(() => TryAgain(moment)).catch(complain);
  };
  const press = (): void => (view.value.phase === "paused" && !view.value.assisted ? setAsking(true) : start());
  return (
    <>
      <Button icon="again" onClick={press}>
        {t("review.tryAgain")}
      </Button>
      {asking && (
        <Dialog title={t("review.abandonAsk")} onClose={close}>
          <p class="muted">{t("review.abandonWarning")}</p>
          <div class="actions">
            <Button onClick={close}>{t("app.cancel")}</Button>
            <Button look="danger" onClick={start}>
              {t("review.abandon")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
