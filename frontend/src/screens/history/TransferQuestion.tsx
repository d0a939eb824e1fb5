import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type * as api from "../../api/history";
import "./transfer.css";
import { Button, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../ui/words";

interface QuestionProps {
  changes: api.ExportReport;
  onMerge: (withSettings: boolean) => void;
  onDecline: () => void;
}

/** Says what an export would change, and asks whether it may. */
export function MergeQuestion({ changes, onMerge, onDecline }: QuestionProps): JSX.Element {
  const [keepsSettings, setKeepsSettings] = useState(false);
  const lines = changes.summary.filter((line) => !keepsSettings || line !== t("history.change.settings"));
  return (
    <Dialog title={t("history.merge.ask")} onClose={onDecline}>
      <p class="transfer-file muted">{changes.file}</p>
      <p>{t("history.merge.brings")}</p>
      <ul class="transfer-lines">
        {(lines.length > 0 ? lines : [t("history.change.nothing")]).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {changes.settings && <Switch label={t("history.merge.keep")} on={keepsSettings} onChange={setKeepsSettings} />}
      <p class="muted">{t("history.merge.warning")}</p>
      <div class="actions">
        <Button onClick={onDecline}>{t("history.merge.no")}</Button>
        <Button look="primary" onClick={() => onMerge(!keepsSettings)}>
          {t("history.merge.yes")}
        </Button>
      </div>
    </Dialog>
  );
}
