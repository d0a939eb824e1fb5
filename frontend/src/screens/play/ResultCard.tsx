import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Outcome, WhyLost } from "../../api/app";
import { useAnswer } from "../../state/calls";
import { newGame, view } from "../../state/game";
import { withKey } from "../../state/keys";
import { copy } from "../../state/shown";
import { announce } from "../../ui/announcer";
import { Button, Figures } from "../../ui/controls";
import { decimal, percentage, seconds } from "../../ui/figures";
import { Icon } from "../../ui/Icon";
import { language, t } from "../../ui/words";
import { playAgain, reviewGame, undoLoss } from "./actions";

/** How the game ended, and what can be done with it. */
export function ResultCard(): JSX.Element | null {
  const { outcome, assisted, round } = view.value;
  if (!outcome) return null;
  const won = outcome.result === "won";
  return (
    <section class={`card result ${outcome.result}`} aria-labelledby="result-title">
      <h2 id="result-title">{won ? t("play.won") : t("play.lost")}</h2>
      <div class="scrolls">
        {won && assisted && <small>{t("play.assisted")}</small>}
        {outcome.personal_best && <PersonalBest outcome={outcome} />}
        {!won && <Cause key={round} />}
        <Figures
          figures={[
            [t("metric.time"), seconds(outcome.time_ms)],
            [t("metric.bbbv"), won ? String(outcome.bbbv) : `${outcome.bbbv_solved} / ${outcome.bbbv}`],
            [t("metric.bbbvPerSecond"), decimal(outcome.bbbv_per_second)],
            [t("metric.efficiency"), percentage(outcome.efficiency)],
            [t("metric.clicks"), `${outcome.left} + ${outcome.right} + ${outcome.double}`],
            ...(won ? [] : [[t("metric.estimated"), seconds(outcome.estimated_ms, 1)] as const]),
          ]}
        />
      </div>
      <div class="result-actions">
        <Button look="primary" label={withKey(t("menu.new"), "new")} onClick={newGame}>
          {t("menu.new")}
        </Button>
        <Button icon="search" label={withKey(t("play.review"), "review")} onClick={reviewGame}>
          {t("play.review")}
        </Button>
      </div>
      <div class="result-more">
        {!won && (
          <Button look="quiet" icon="undo" label={withKey(t("play.undo"), "undo")} onClick={undoLoss}>
            {t("play.undo")}
          </Button>
        )}
        <Button look="quiet" icon="again" onClick={playAgain}>
          {t("play.again")}
        </Button>
        <Button look="quiet" icon="copy" onClick={() => copy("code")}>
          {t("menu.copyCode")}
        </Button>
      </div>
    </section>
  );
}

function PersonalBest({ outcome }: { outcome: Outcome }): JSX.Element {
  const before = outcome.previous_best_ms;
  return (
    <p class="personal-best">
      <Icon name="star" />
      {before === undefined ? t("play.firstBest") : t("play.newBest", { time: seconds(before - outcome.time_ms) })}
    </p>
  );
}

/** The one sentence on why the game was lost. */
function Cause(): JSX.Element {
  const cause = useAnswer(WhyLost, [language.value]);
  useEffect(() => {
    if (cause) announce(`${t("say.lost")} ${cause}`);
  }, [cause]);
  return <p class="cause">{cause}</p>;
}
