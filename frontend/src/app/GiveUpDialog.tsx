import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { closeDialog } from "../state/dialogs";
import { phase, setPaused, view } from "../state/game";
import { route } from "../state/route";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "../ui/words";

/** Asks before a game in progress is ended. The clock stands still meanwhile. */
export function GiveUpDialog({ start, why }: { start: () => Promise<void>; why?: string }): JSX.Element {
  const [wasPlaying] = useState(phase.peek() === "playing");
  const keep = (): void => {
    closeDialog();
    if (wasPlaying && route.value.screen === "play") setPaused(false);
  };
  const giveUp = (): void => {
    closeDialog();
    void start();
  };
  return (
    <Dialog title={t("play.giveUpAsk")} onClose={keep}>
      {why && <p>{why}</p>}
      <p class="muted">{view.value.assisted ? t("play.giveUpAssisted") : t("play.giveUpWarning")}</p>
      <div class="actions">
        <Button onClick={keep}>{t("play.keepPlaying")}</Button>
        <Button look="danger" onClick={giveUp}>
          {t("play.giveUp")}
        </Button>
      </div>
    </Dialog>
  );
}
