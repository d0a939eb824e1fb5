import { signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { on } from "../../api/app";
import * as api from "../../api/history";
import { complain, notify } from "../../state/notices";
import { changed, toImport } from "../../state/stored";
import { Button, Figures } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../ui/words";
import { OwnName } from "./Filters";
import { playerName } from "./names";

/** The most failures and names that a report lists. */
const MOST_FAILURES = 200;
const MOST_NAMES = 3;

// These outlive the screen, since a transfer goes on while the menu leads elsewhere.
const busy = signal(false);
const progress = signal<{ title: string; done: number; total: number } | undefined>(undefined);
const report = signal<api.Report | undefined>(undefined);

/** Runs an import or export. Its bar waits for the first progress, since a file dialog may come before. */
async function transfer(title: string, work: () => Promise<void>): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  report.value = undefined;
  const stopListening = on("transfer", (step) => {
    progress.value = { title, ...step };
  });
  await work().catch(complain);
  stopListening();
  progress.value = undefined;
  busy.value = false;
}

function importBy(call: () => Promise<api.Report | null>): Promise<void> {
  return transfer(t("history.importing"), async () => {
    try {
      report.value = (await call()) ?? undefined;
    } finally {
      await changed(); // one that failed may still have added games
    }
  });
}

function exportAll(): Promise<void> {
  return transfer(t("history.exporting"), async () => {
    const file = await api.ExportAll();
    if (file) notify(t("history.exported", { file }));
  });
}

export function TransferButtons(): JSX.Element {
  return (
    <>
      <Button icon="import" onClick={() => importBy(api.ImportFiles)}>
        {t("history.importFiles")}
      </Button>
      <Button icon="folder" onClick={() => importBy(api.ImportFolder)}>
        {t("history.importFolder")}
      </Button>
      <Button icon="export" onClick={exportAll}>
        {t("history.exportAll")}
      </Button>
    </>
  );
}

/** The progress of a transfer, then the report of an import. It also imports whatever is dropped. */
export function TransferDialogs({ players }: { players: api.Player[] }): JSX.Element | null {
  useSignalEffect(() => {
    const paths = toImport.value;
    if (paths.length === 0 || busy.value) return;
    toImport.value = [];
    void importBy(() => api.ImportPaths(paths));
  });
  if (progress.value) {
    const { title, done, total } = progress.value;
    const stop = (): Promise<void> => api.CancelTransfer().catch(complain);
    return (
      <Dialog title={title} onClose={stop}>
        <progress class="history-progress" value={done} max={total} aria-label={title} />
        <p class="muted">{t("history.progress", { done, total })}</p>
        <div class="actions">
          <Button onClick={stop}>{t("history.stop")}</Button>
        </div>
      </Dialog>
    );
  }
  return report.value && !busy.value ? <ReportDialog report={report.value} players={players} /> : null;
}

function ReportDialog(props: { report: api.Report; players: api.Player[] }): JSX.Element {
  const { imported, duplicates, failed, restored, stopped } = props.report;
  const players = props.players.filter(({ name }) => props.report.players.includes(name));
  const close = (): void => {
    report.value = undefined;
  };
  return (
    <Dialog title={t("history.report")} wide={failed.length > 0} onClose={close}>
      <Figures
        figures={[
          [t("history.imported"), String(imported)],
          [t("history.duplicates"), String(duplicates)],
          [t("history.failed"), String(failed.length)],
        ]}
      />
      {stopped && <p>{t("history.stopped")}</p>}
      {restored && <p>{t("history.restored")}</p>}
      {failed.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
        <ul class="history-failures" tabIndex={0} aria-label={t("history.failed")}>
          {failed.slice(0, MOST_FAILURES).map(({ file, error }) => (
            <li key={file}>{error}</li>
          ))}
          {failed.length > MOST_FAILURES && <li>{t("history.more", { more: failed.length - MOST_FAILURES })}</li>}
        </ul>
      )}
      {!restored && players.length > 0 && (
        <section class="history-names">
          <h3>{t("history.whichAreYou")}</h3>
          <p class="muted">{t("history.whichNote")}</p>
          {players.slice(0, MOST_NAMES).map((player) => (
            <OwnName
              key={player.name}
              player={player}
              label={playerName(player.name)}
              note={t("history.count", { count: player.games })}
            />
          ))}
        </section>
      )}
      <div class="actions">
        <Button look="primary" onClick={close}>
          {t("history.done")}
        </Button>
      </div>
    </Dialog>
  );
}
