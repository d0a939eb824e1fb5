import { signal } from "@preact/signals";
import type { JSX } from "preact";
import * as api from "../../api/history";
import "./stats.css";
import { useAnswer } from "../../state/calls";
import { levelName } from "../../state/levels";
import { logicOf, modeName } from "../../state/modes";
import { go } from "../../state/route";
import { settings } from "../../state/settings";
import { revision, watchStored } from "../../state/stored";
import { Button, Choice, Empty } from "../../ui/controls";
import { dayOf, decimal, percentage, seconds, share } from "../../ui/figures";
import { t } from "../../ui/words";
import { ProgressChart, SpreadChart } from "./Charts";
import { PatternStats } from "./PatternStats";

/** The category that the player picked, kept while they watch one of its games. */
const picked = signal("");

function nameOf(category: api.Category): string {
  return `${levelName(category)} · ${modeName(category)}`;
}

function keyOf(category: api.Category): string {
  const { width, height, mines, mode } = category;
  return [width, height, mines, mode, logicOf(category)].join();
}

/** The category that was picked, else the one being played, else the one with most games. */
function shownOf<Category extends api.Category & { games: number }>(categories: Category[]): Category | undefined {
  const find = (key: string): Category | undefined => categories.find((category) => keyOf(category) === key);
  return (
    find(picked.value) ?? find(keyOf(settings.value.setup)) ?? [...categories].sort((a, b) => b.games - a.games)[0]
  );
}

export function StatsScreen(): JSX.Element {
  const overview = useAnswer(api.StatsOverview, [revision.value]);
  const shown = overview && shownOf(overview.categories);
  const stats = useAnswer(async () => shown && api.CategoryStats(shown), [shown]);
  return (
    <div class="page stats">
      <header class="actions">
        <h1>{t("nav.stats")}</h1>
        {shown && (
          <Choice
            label={t("stats.category")}
            value={keyOf(shown)}
            options={overview.categories.map((category) => [keyOf(category), nameOf(category)])}
            onChange={(key) => (picked.value = key)}
          />
        )}
      </header>
      {overview && !shown && <NothingCounts stored={overview.games} />}
      {overview && stats && (
        <>
          <Headlines stats={stats} />
          {stats.won > 0 ? <Wins stats={stats} /> : <p class="card">{t("stats.noWins")}</p>}
          <p class="muted">{t("stats.whatCounts", { count: overview.games })}</p>
        </>
      )}
      {(stats || (overview && !shown)) && <PatternStats />}
    </div>
  );
}

function NothingCounts({ stored }: { stored: number }): JSX.Element {
  return (
    <Empty icon="chart" title={t("stats.empty")}>
      <p>{t("stats.emptyHow")}</p>
      {stored > 0 && <p>{t("stats.emptyStored")}</p>}
      <Button look="primary" onClick={() => go({ screen: "play" })}>
        {t("history.play")}
      </Button>
    </Empty>
  );
}

function Headlines({ stats }: { stats: api.Stats }): JSX.Element {
  const [best] = stats.by_time;
  const headlines = [
    [t("stats.bestTime"), seconds(best?.time_ms), best?.started_ms ? dayOf(best.started_ms) : ""],
    [t("stats.winRate"), share(stats.win_rate), t("stats.wonOf", { won: stats.won, games: stats.games })],
    [t("stats.streak"), stats.streak, t("stats.longest", { wins: stats.best_streak })],
  ] as const;
  return (
    <dl class="stats-row stats-headlines">
      {headlines.map(([name, figure, note]) => (
        <div key={name} class="card">
          <dt class="muted">{name}</dt>
          <dd>
            {figure} <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Wins({ stats }: { stats: api.Stats }): JSX.Element {
  return (
    <>
      <ProgressChart points={stats.progress} />
      <div class="stats-row">
        <Best title={t("stats.bestTime")} games={stats.by_time} figure={(game) => seconds(game.time_ms)} />
        <Best title={t("stats.bestSpeed")} games={stats.by_speed} figure={(game) => decimal(game.bbbv_per_second)} />
        <Best
          title={t("stats.bestEfficiency")}
          games={stats.by_efficiency}
          figure={(game) => percentage(game.efficiency)}
        />
      </div>
      <div class="stats-row">
        <SpreadChart spread={stats.spread} />
        <Averages averages={stats.averages} />
      </div>
    </>
  );
}

function Best(props: { title: string; games: api.Game[]; figure: (game: api.Game) => string }): JSX.Element {
  return (
    <section class="card">
      <h2>{props.title}</h2>
      <ol class="stats-best">
        {props.games.map((game) => (
          <li key={game.id}>
            <Button look="quiet" label={t("stats.watch")} onClick={() => watchStored(game.id)}>
              <b>{props.figure(game)}</b> <small>{dayOf(game.started_ms)}</small>
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Averages({ averages }: { averages: api.Stats["averages"] }): JSX.Element {
  return (
    <section class="card">
      <h2>{t("stats.averages")}</h2>
      <table class="stats-averages">
        <thead>
          <tr>
            {[t("stats.wins"), t("metric.time"), t("metric.bbbvPerSecond"), t("metric.efficiency")].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {averages.map(({ wins, time_ms, bbbv_per_second, efficiency }) => (
            <tr key={wins}>
              <th scope="row">{t("stats.last", { wins })}</th>
              <td>{seconds(time_ms)}</td>
              <td>{decimal(bbbv_per_second)}</td>
              <td>{percentage(efficiency)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
