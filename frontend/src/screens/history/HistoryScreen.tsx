import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as api from "../../api/history";
import "./history.css";
import { useAnswer } from "../../state/calls";
import { complain } from "../../state/notices";
import { go } from "../../state/route";
import { changed, revision } from "../../state/stored";
import { announce } from "../../ui/announcer";
import { Button, Empty } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../ui/words";
import { Filters } from "./Filters";
import { describe, GameTable } from "./GameTable";
import { current, filterBy, lastOffset, NO_FILTER, query, turnTo } from "./query";
import { TransferButtons, TransferDialogs } from "./Transfer";

export function HistoryScreen(): JSX.Element {
  const choices = useAnswer(api.HistoryChoices, [revision.value]);
  return (
    <div class="page history">
      <header class="actions">
        <h1>{t("nav.history")}</h1>
        <TransferButtons />
      </header>
      {choices?.levels.length === 0 ? (
        <Empty icon="history" title={t("history.empty")}>
          <p>{t("history.emptyHow")}</p>
          <Button look="primary" onClick={() => go({ screen: "play" })}>
            {t("history.play")}
          </Button>
        </Empty>
      ) : (
        choices && (
          <>
            <Filters choices={choices} />
            <Games />
          </>
        )
      )}
      <TransferDialogs players={choices?.players ?? []} />
    </div>
  );
}

function Games(): JSX.Element | null {
  const page = useAnswer(() => api.HistoryPage(query.value), [query.value, revision.value]);
  const [doomed, setDoomed] = useState<api.Game>();
  const list = useRef<HTMLElement>(null);
  useEffect(() => list.current?.scrollTo(0, 0), [query.value]);
  useEffect(() => {
    if (page && query.value.offset > lastOffset(page.total)) turnTo(lastOffset(page.total));
  }, [page]);

  if (!page) return null;
  if (page.total === 0) {
    return (
      <Empty icon="search" title={t("history.noMatch")}>
        <Button onClick={() => filterBy(NO_FILTER)}>{t("history.showAll")}</Button>
      </Empty>
    );
  }
  const remove = async (game: api.Game): Promise<void> => {
    setDoomed(undefined);
    await api.DeleteGame(game.id);
    announce(t("history.deleted"));
    // The next row takes its place, and the focus.
    const place = page.games.indexOf(game);
    current.value = (page.games[place + 1] ?? page.games[place - 1])?.id ?? 0;
    await changed();
  };
  return (
    <>
      <section ref={list} class="card history-list" aria-label={t("history.games")} tabIndex={-1}>
        <GameTable games={page.games} onDelete={setDoomed} />
      </section>
      <Pager total={page.total} />
      {doomed && (
        <Dialog title={t("history.deleteAsk")} onClose={() => setDoomed(undefined)}>
          <p>{describe(doomed)}</p>
          <p class="muted">{t("history.deleteWarning")}</p>
          <div class="actions">
            <Button onClick={() => setDoomed(undefined)}>{t("app.cancel")}</Button>
            <Button look="danger" onClick={() => remove(doomed).catch(complain)}>
              {t("history.delete")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Pager({ total }: { total: number }): JSX.Element {
  const { offset, limit } = query.value;
  const end = lastOffset(total);
  const turns = [
    ["first", t("history.firstPage"), 0],
    ["previous", t("history.previousPage"), Math.max(offset - limit, 0)],
    ["next", t("history.nextPage"), Math.min(offset + limit, end)],
    ["last", t("history.lastPage"), end],
  ] as const;
  return (
    <div class="actions history-pager" data-repeats="">
      <p class="muted" role="status">
        {end > 0
          ? t("history.range", { from: offset + 1, to: Math.min(offset + limit, total), total })
          : t("history.count", { count: total })}
      </p>
      {end > 0 &&
        turns.map(([icon, label, to]) => (
          <Button key={icon} icon={icon} label={label} disabled={to === offset} onClick={() => turnTo(to)} />
        ))}
    </div>
  );
}
