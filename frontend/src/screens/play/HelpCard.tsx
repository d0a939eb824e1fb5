import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Sentence } from "../../api/app";
import { run } from "../../shell/commands";
import { Button } from "../../shell/controls";
import { Explanation, STAGE } from "../../shell/Explanation";
import { withKey } from "../../shell/keys";
import { t } from "../../shell/words";
import { closeHint, hint, hintStep, odds, showsOdds } from "./advice";
import { phase, view } from "./game";

/** Hints, probabilities and pause, while a game is on. */
export function HelpCard(): JSX.Element {
  const assisted = useComputed(() => view.value.assisted).value;
  const width = useComputed(() => view.value.setup.width).value;
  const paused = phase.value === "paused";
  const explanation = hint.value;
  const current = explanation?.steps[hintStep.value];
  const next = explanation?.steps[hintStep.value + 1];
  return (
    <section class="card" aria-label={t("play.tools")}>
      <div class="tools">
        <Button icon="hint" label={withKey(t("menu.hint"), "hint")} disabled={paused} onClick={() => run("hint")}>
          {t("menu.hint")}
        </Button>
        <Button
          icon="percent"
          label={withKey(t("play.odds"), "risks")}
          pressed={showsOdds.value}
          disabled={paused}
          onClick={() => run("risks")}
        />
        <Button
          icon="pause"
          label={withKey(t("play.pause"), "pause")}
          pressed={paused}
          disabled={phase.value === "ready"}
          onClick={() => run("pause")}
        />
      </div>
      {phase.value === "ready" && !assisted && <small>{t("play.howToStart")}</small>}
      {explanation && (
        <>
          <Explanation
            explanation={explanation}
            width={width}
            step={hintStep.value}
            revealed={current?.stage === STAGE.answer ? undefined : hintStep.value}
            onStep={(step) => (hintStep.value = step)}
          />
          <Button onClick={next ? () => run("hint") : closeHint}>{nextLabel(current, next)}</Button>
        </>
      )}
      {showsOdds.value && <small>{t(odds.value?.exact === false ? "play.oddsEstimated" : "play.oddsLegend")}</small>}
      {assisted && <small>{t("play.assisted")}</small>}
    </section>
  );
}

function nextLabel(current: Sentence | undefined, next: Sentence | undefined): string {
  if (!next) return t("play.hintDone");
  if (next.stage === current?.stage) return t("play.hintNext");
  return next.stage === STAGE.numbers ? t("play.hintNumbers") : t("play.hintAnswer");
}
