import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Outcome, WhyLost } from "../../api/app";
import { announce } from "../../shell/announcer";
import { run } from "../../shell/commands";
import { Button, Figures } from "../../shell/controls";
import { decimal, percentage, seconds } from "../../shell/figures";
import { Icon } from "../../shell/Icon";
import { withKey } from "../../shell/keys";
import { complain } from "../../shell/notices";
import { language, t } from "../../shell/words";
import { view } from "./game";

/** How the game ended, and what can be done with it. */
export function ResultCard(): JSX.Element | null {
  const { outcome, assisted, round } = view.value;
  if (!outcome) return null;
  const won = outcome.result === "won";
  return (
    <section class={`card result ${outcome.result}`} aria-labelledby="result-title">
      <h2 id="result-title">{won ? t("play.won") : t("play.lost")}</h2>
      {won && assisted && <small>{t("play.assisted")}</small>}
      {outcome.personal_best && <PersonalBest outcome={outcome} />}
      {!won && <Cause key={`${round}${language.value}`} />}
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
      <div class="result-actions">
        <Button look="primary" label={withKey(t("menu.new"), "new")} onClick={() => run("new")}>
          {t("menu.new")}
        </Button>
        <Button icon="search" label={withKey(t("play.review"), "review")} onClick={() => run("review")}>
          {t("play.review")}
        </Button>
      </div>
      <div class="result-more">
        {!won && (
          <Button look="quiet" icon="undo" label={withKey(t("play.undo"), "undo")} onClick={() => run("undo")}>
            {t("play.undo")}
          </Button>
        )}
        <Button look="quiet" icon="again" onClick={() => run("again")}>
          {t("play.again")}
        </Button>
        <Button look="quiet" icon="copy" onClick={() => run("copy-code")}>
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
  const [cause, setCause] = useState("");
  useEffect(() => {
    let wanted = true;
    WhyLost().then(
      (text) => {
        if (!wanted) return;
        setCause(text);
        announce(`${t("say.lost")} ${text}`);
      },
      (error: unknown) => wanted && view.value.phase === "lost" && complain(error),
    );
    return () => {
      wanted = false;
    };
  }, []);
  return <p class="cause">{cause}</p>;
}
