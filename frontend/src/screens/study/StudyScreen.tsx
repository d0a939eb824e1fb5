import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Study } from "../../api/app";
import { Board } from "../../board/Board";
import { Switch } from "../../shell/controls";
import { Explanation, highlightOf } from "../../shell/Explanation";
import { sizeName } from "../../shell/levels";
import { t } from "../../shell/words";

/** A position from a file. Nobody knows its mines, so it can be studied but not played. */
export function StudyScreen({ study }: { study: Study }): JSX.Element {
  const { level, cells, odds, hint } = study;
  const [showsOdds, setShowsOdds] = useState(true);
  const [step, setStep] = useState<number | undefined>(undefined);
  const highlight = useMemo(() => (step === undefined ? undefined : highlightOf(hint, step)), [hint, step]);
  return (
    <div class="with-panel">
      <Board primary {...level} cells={cells} highlight={highlight} risks={showsOdds ? odds.risks : undefined} />
      <div class="panel">
        <section class="card">
          <h1>{t("study.title")}</h1>
          <small>{t("study.about", { level: sizeName(level) })}</small>
          <Switch label={t("play.odds")} on={showsOdds} onChange={setShowsOdds} />
          {showsOdds && <small>{t(odds.exact ? "play.oddsLegend" : "play.oddsEstimated")}</small>}
          <Switch label={t("menu.hint")} on={step !== undefined} onChange={(on) => setStep(on ? 0 : undefined)} />
          {step !== undefined && <Explanation explanation={hint} width={level.width} step={step} onStep={setStep} />}
        </section>
      </div>
    </div>
  );
}
