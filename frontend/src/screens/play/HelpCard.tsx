import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Sentence } from "../../api/app";
import { Explanation, STAGE } from "../../board/Explanation";
import { phase, view } from "../../state/game";
import { withKey } from "../../state/keys";
import { Button } from "../../ui/controls";
import { t } from "../../ui/words";
import { togglePause } from "./actions";
import { closeHint, hint, nextHint, nextSentence, odds, readSentence, sentence, showsOdds, toggleOdds } from "./advice";

/** Hints, probabilities and pause, while a game is on. */
export function HelpCard(): JSX.Element {
  const assisted = useComputed(() => view.value.assisted).value;
  const width = useComputed(() => view.value.setup.width).value;
  const paused = phase.value === "paused";
  const [current, next, steps] = [sentence.value, nextSentence.value, hint.value?.steps ?? []];
  // The first stages give nothing away before their turn, and then make room for the answer.
  const sentences =
    current?.stage === STAGE.answer
      ? steps.filter(({ stage }) => stage === STAGE.answer)
      : steps.slice(0, current && steps.indexOf(current) + 1);
  return (
    <section class="card" aria-label={t("play.tools")}>
      <div class="tools">
        <Button icon="hint" label={withKey(t("menu.hint"), "hint")} disabled={paused} onClick={nextHint}>
          {t("menu.hint")}
        </Button>
        <Button
          icon="percent"
          label={withKey(t("play.odds"), "risks")}
          pressed={showsOdds.value}
          disabled={paused}
          onClick={toggleOdds}
        />
        <Button
          icon="pause"
          label={withKey(t("play.pause"), "pause")}
          pressed={paused}
          disabled={phase.value === "ready"}
          onClick={togglePause}
        />
      </div>
      {phase.value === "ready" && !assisted && <small>{t("play.howToStart")}</small>}
      {current && (
        <>
          <div class="scrolls">
            <Explanation sentences={sentences} width={width} current={current} onChoose={readSentence} />
          </div>
          <Button repeats={next?.stage === current.stage} onClick={next ? nextHint : closeHint}>
            {nextLabel(current, next)}
          </Button>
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
