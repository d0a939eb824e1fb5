import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Sentence, Study } from "../../api/app";
import { copyText } from "../../api/window";
import { Board } from "../../board/Board";
import { drawingOf, Explanation } from "../../board/Explanation";
import { sizeName } from "../../state/levels";
import { boardSettings, useCopier } from "../../state/shown";
import { Switch } from "../../ui/controls";
import { t } from "../../ui/words";

/** A position from a file. Nobody knows its mines, so it can be studied but not played. */
export function PositionScreen({ position }: { position: Study }): JSX.Element {
  const { level, cells, odds, hint, text } = position;
  const [showsOdds, setShowsOdds] = useState(true);
  const [sentence, setSentence] = useState<Sentence | undefined>(undefined);
  useCopier(useCallback((what) => (what === "position" ? copyText(text) : Promise.reject(t("study.noMines"))), [text]));
  return (
    <div class="with-panel">
      <Board
        primary
        {...level}
        {...drawingOf(sentence)}
        {...boardSettings(level)}
        cells={cells}
        odds={showsOdds ? odds : undefined}
      />
      <div class="side panel">
        <section class="card">
          <h1>{t("study.title")}</h1>
          <small>{t("study.about", { level: sizeName(level) })}</small>
          <Switch label={t("play.odds")} on={showsOdds} onChange={setShowsOdds} />
          {showsOdds && <small>{t(odds.exact ? "play.oddsLegend" : "play.oddsEstimated")}</small>}
          <Switch
            label={t("menu.hint")}
            on={sentence !== undefined}
            onChange={(on) => setSentence(on ? hint.steps[0] : undefined)}
          />
          {sentence && (
            <div class="scrolls">
              <Explanation sentences={hint.steps} width={level.width} current={sentence} onChoose={setSentence} />
            </div>
          )}
        </section>
      </div>
    </div>
  );
}
