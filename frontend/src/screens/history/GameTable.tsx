import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../api/history";
import { levelName } from "../../state/levels";
import { modeName } from "../../state/modes";
import { watchStored } from "../../state/stored";
import { Button } from "../../ui/controls";
import { dayOf, decimal, percentage, seconds, timeOfDay } from "../../ui/figures";
import { catchFocus } from "../../ui/focus";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "../../ui/words";
import { playerName } from "./names";
import { current, query, sortBy } from "./query";

const RESULT_ICONS: Record<string, IconName> = { won: "check", lost: "close", unfinished: "minus" };

/** Enough to tell a game from the others. */
export function describe(game: Game): string {
  const when = game.started_ms ? [`${dayOf(game.started_ms)} ${timeOfDay(game.started_ms)}`] : [];
  return [levelName(game), t(`result.${game.result}`), seconds(game.time_ms), ...when].join(" · ");
}

export function GameTable({ games, onDelete }: { games: Game[]; onDelete: (game: Game) => void }): JSX.Element {
  const body = useRef<HTMLTableSectionElement>(null);
  const place = games.findIndex(({ id }) => id === current.value);
  const watchButton = (row: number): HTMLElement | null | undefined => body.current?.rows[row]?.querySelector("button");
  useLayoutEffect(() => {
    if (document.activeElement?.matches("select")) return; // a filter brought the list back, not the end of a replay
    watchButton(place)?.focus();
    watchButton(place)?.scrollIntoView({ block: "center" });
  }, []);
  useLayoutEffect(catchFocus, [games]);
  const move = (event: KeyboardEvent): void => {
    const to = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: games.length - 1 }[event.key];
    const game = games[place];
    if (["Delete", "Backspace"].includes(event.key) && game) onDelete(game);
    if (to === undefined) return;
    event.preventDefault();
    watchButton(to)?.focus();
  };
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("history.game")}</th>
          <Heading sort="date" words={t("history.date")} />
          <th scope="col">{t("history.result")}</th>
          <Heading sort="time" words={t("metric.time")} />
          <Heading sort="bbbv" words={t("metric.bbbv")} />
          <Heading sort="speed" words={t("metric.bbbvPerSecond")} />
          <Heading sort="efficiency" words={t("metric.efficiency")} />
          <th scope="col">
            <span class="visually-hidden">{t("history.delete")}</span>
          </th>
        </tr>
      </thead>
      <tbody ref={body} onKeyDown={move}>
        {games.map((game, i) => (
          <Row key={game.id} game={game} tabIndex={i === Math.max(place, 0) ? 0 : -1} onDelete={() => onDelete(game)} />
        ))}
      </tbody>
    </table>
  );
}

function Heading({ sort, words }: { sort: string; words: string }): JSX.Element {
  const { descending } = query.value;
  const sorted = query.value.sort === sort;
  const direction = descending ? "descending" : "ascending";
  return (
    <th scope="col" class={sort === "date" ? "" : "number"} aria-sort={sorted ? direction : undefined}>
      <Button
        look="quiet"
        repeats
        icon={sorted ? (descending ? "down" : "up") : undefined}
        onClick={() => sortBy(sort)}
      >
        {words}
      </Button>
    </th>
  );
}

function Row({ game, tabIndex, onDelete }: { game: Game; tabIndex: number; onDelete: () => void }): JSX.Element {
  // The whole row takes a click, and its first button's click bubbles here for the keyboard.
  const open = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest(".history-delete")) return;
    current.value = game.id;
    watchStored(game.id);
  };
  return (
    <tr onClick={open} onFocusIn={() => (current.value = game.id)}>
      <th scope="row">
        <button
          type="button"
          class="history-watch"
          tabIndex={tabIndex}
          data-home={tabIndex === 0 ? "" : undefined}
          aria-label={t("history.watch", { game: describe(game) })}
        >
          {levelName(game)}
        </button>
        <div class="history-marks">
          <small>{modeName(game)}</small>
          {game.assisted && <span class="badge">{t("history.assisted")}</span>}
          {game.unreal_time && (
            <span class="badge" title={t("history.unrealTimeWarning")}>
              {t("history.unrealTime")}
            </span>
          )}
          {game.imported && (
            <span class="badge" title={t("history.importedAs", { name: playerName(game.player) })}>
              <Icon name="import" />
              <span class="visually-hidden">{t("history.imported")}</span>
              <bdi>{game.player || t("history.imported")}</bdi>
            </span>
          )}
        </div>
      </th>
      <td>
        {dayOf(game.started_ms)}
        <small>{timeOfDay(game.started_ms)}</small>
      </td>
      <td>
        <span class={`history-result ${game.result}`}>
          <Icon name={RESULT_ICONS[game.result] ?? "minus"} />
          {t(`result.${game.result}`)}
        </span>
      </td>
      <td class="number">{seconds(game.time_ms)}</td>
      <td class="number">{game.result === "won" ? game.bbbv : `${game.bbbv_solved}/${game.bbbv}`}</td>
      <td class="number">{decimal(game.bbbv_per_second)}</td>
      <td class="number">{percentage(game.efficiency)}</td>
      <td class="history-delete">
        <Button
          look="quiet"
          icon="bin"
          tabIndex={tabIndex}
          label={t("history.deleteGame", { game: describe(game) })}
          onClick={onDelete}
        />
      </td>
    </tr>
  );
}
