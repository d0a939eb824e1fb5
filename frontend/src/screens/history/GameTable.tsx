import type { JSX } from "preact";
import type { Game } from "../../api/history";
import { Button } from "../../shell/controls";
import { decimal, percentage, seconds } from "../../shell/figures";
import { Icon, type IconName } from "../../shell/Icon";
import { levelName } from "../../shell/levels";
import { go } from "../../shell/route";
import { t } from "../../shell/words";
import { dayOf, modeName, playerName, timeOfDay } from "./names";
import { query, sortBy } from "./query";

const RESULT_ICONS: Record<string, IconName> = { won: "check", lost: "close", unfinished: "minus" };

/** Enough to tell a game from the others. */
export function describe(game: Game): string {
  const when = game.started_ms ? [`${dayOf(game.started_ms)} ${timeOfDay(game.started_ms)}`] : [];
  return [levelName(game), t(`result.${game.result}`), seconds(game.time_ms), ...when].join(" · ");
}

export function GameTable({ games, onDelete }: { games: Game[]; onDelete: (game: Game) => void }): JSX.Element {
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
      <tbody>
        {games.map((game) => (
          <Row key={game.id} game={game} onDelete={() => onDelete(game)} />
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
      <Button look="quiet" icon={sorted ? (descending ? "down" : "up") : undefined} onClick={() => sortBy(sort)}>
        {words}
      </Button>
    </th>
  );
}

function Row({ game, onDelete }: { game: Game; onDelete: () => void }): JSX.Element {
  // The whole row takes a click, and its first button's click bubbles here for the keyboard.
  const watch = ({ target }: MouseEvent): void => {
    if (!(target instanceof Element && target.closest(".history-delete"))) go({ screen: "review", game: game.id });
  };
  return (
    <tr onClick={watch}>
      <th scope="row">
        <button type="button" class="history-watch" aria-label={t("history.watch", { game: describe(game) })}>
          {levelName(game)}
        </button>
        <div class="history-marks">
          <small>{modeName(game)}</small>
          {game.assisted && <span class="badge">{t("history.assisted")}</span>}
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
        <Button look="quiet" icon="bin" label={t("history.deleteGame", { game: describe(game) })} onClick={onDelete} />
      </td>
    </tr>
  );
}
