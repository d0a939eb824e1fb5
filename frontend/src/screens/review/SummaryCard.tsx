import type { JSX } from "preact";
import type { GameReview, TimeSpent } from "../../api/review";
import { DASH, seconds } from "../../ui/figures";
import { t } from "../../ui/words";
import { Badge } from "./Badge";

/** The whole game in a few figures. */
export function SummaryCard({ review: { summary, accuracy, luck } }: { review: GameReview }): JSX.Element {
  const guesses = summary.forced_guesses + summary.needless_guesses;
  const noGuesses = summary.unsettled > 0 ? t("review.unsettled") : t("review.noGuesses");
  const verdicts = [
    ["proven", t("review.proven"), summary.proven],
    ["forced_guess", t("review.forcedGuess"), summary.forced_guesses - summary.poor_guesses],
    ["poor_guess", t("review.poorGuess"), summary.poor_guesses],
    ["needless_guess", t("review.needlessGuess"), summary.needless_guesses],
    ["blunder", t("review.blunder"), summary.blunders],
  ] as const;
  return (
    <section class="card summary" aria-label={t("review.summary")} tabIndex={-1}>
      <dl class="scores">
        <Score name={t("review.accuracy")} value={accuracy || DASH} meaning={t("review.accuracyMeaning")} />
        <Score
          name={t("review.luck")}
          value={guesses > 0 ? luck : DASH}
          meaning={guesses > 0 ? t("review.luckMeaning", { count: guesses }) : noGuesses}
        />
      </dl>
      <dl class="rows">
        {verdicts.map(([kind, name, count]) => (
          <div key={kind}>
            <dt>
              <Badge kind={kind} />
              {name}
            </dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {summary.unsettled > 0 && <small>{t("review.unsettledMoves", { count: summary.unsettled })}</small>}
      <h3>{t("review.time")}</h3>
      <Time spent={summary.time} />
      <h3>{t("metric.clicks")}</h3>
      <dl class="rows">
        <Row name={t("review.clicksMade")} value={summary.clicks} />
        <Row name={t("review.clicksWasted")} value={summary.wasted_clicks} />
        <Row name={t("review.zini")} value={summary.zini} />
      </dl>
    </section>
  );
}

function Score({ name, value, meaning }: { name: string; value: string; meaning: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
      <dd class="muted">{meaning}</dd>
    </div>
  );
}

function Row({ name, value }: { name: string; value: number }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Time({ spent }: { spent: TimeSpent }): JSX.Element {
  const parts = [
    [t("review.opening"), spent.opening_ms],
    [t("review.flagging"), spent.flagging_ms],
    [t("review.guessing"), spent.guessing_ms],
    [t("review.hesitating"), spent.hesitating_ms],
  ] as const;
  const total = parts.reduce((sum, [, ms]) => sum + ms, 0) || 1;
  return (
    <dl class="rows shares">
      {parts.map(([name, ms]) => (
        <div key={name} style={{ "--share": ms / total }}>
          <dt>{name}</dt>
          <dd>{seconds(ms, 1)}</dd>
        </div>
      ))}
    </dl>
  );
}
