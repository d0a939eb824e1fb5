import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Settings } from "../../api/app";
import { dialog } from "../../state/dialogs";
import { changeLevel, changeSetup, newGame, over, view } from "../../state/game";
import { LEVELS, PRESETS, presetOf } from "../../state/levels";
import { factsOf, logicOf } from "../../state/modes";
import { settings } from "../../state/settings";
import { Choice, Switch } from "../../ui/controls";
import { seconds } from "../../ui/figures";
import { t } from "../../ui/words";

const LOGICS = ["single", "pair", "full"];

function chooseLevel(name: string): void {
  const preset = PRESETS.find((preset) => preset === name);
  if (preset) void changeLevel(LEVELS[preset]);
  else dialog.value = { name: "custom" };
}

/** The level and the mode. */
export function SetupCard(): JSX.Element {
  const { mode, logic } = settings.value.setup;
  const facts = factsOf(settings.value.setup);
  const level = useComputed(() => {
    const { width, height, mines } = view.value.setup;
    return presetOf(view.value.setup) ?? `${width}×${height} / ${mines}`;
  }).value;
  const best = useComputed(() => view.value.best_ms).value;
  const waiting = useComputed(() => {
    const [now, next] = [view.value.setup, settings.value.setup];
    return now.mode !== next.mode || logicOf(now) !== logicOf(next);
  }).value;

  const levels = PRESETS.map((name): [string, string] => [name, t(`level.${name}`)]);
  if (!levels.some(([name]) => name === level)) levels.push([level, level]);
  const change = (setup: Partial<Settings["setup"]>): void => {
    void changeSetup(setup);
    if (over.value) void newGame();
  };
  return (
    <section class="card setup" aria-label={t("play.setup")}>
      <Choice
        label={t("play.level")}
        value={level}
        options={[...levels, ["custom", t("menu.custom")]]}
        onChange={chooseLevel}
      />
      <Switch
        label={t("mode.no-guess")}
        on={mode === "no-guess"}
        onChange={(on) => change({ mode: on ? "no-guess" : "classic" })}
      />
      {facts.searched && (
        <Choice
          label={t("play.logic")}
          value={logic}
          options={LOGICS.map((name) => [name, t(`logic.${name}`)])}
          onChange={(value) => change({ logic: value })}
        />
      )}
      {waiting && <small>{t(facts.next)}</small>}
      {best !== undefined && (
        <p class="field">
          <span>{t("play.best")}</span>
          <b>{seconds(best)}</b>
        </p>
      )}
    </section>
  );
}
