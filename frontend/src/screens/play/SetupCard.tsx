import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Settings } from "../../api/app";
import { run } from "../../shell/commands";
import { Choice, Switch } from "../../shell/controls";
import { seconds } from "../../shell/figures";
import { PRESETS, presetOf } from "../../shell/levels";
import { settings } from "../../shell/settings";
import { t } from "../../shell/words";
import { changeSetup, over, view } from "./game";

const LOGICS = ["single", "pair", "full"];

/** The level and the mode. */
export function SetupCard(): JSX.Element {
  const { mode, logic } = settings.value.setup;
  const level = useComputed(() => {
    const { width, height, mines } = view.value.setup;
    return presetOf(view.value.setup) ?? `${width}×${height} / ${mines}`;
  }).value;
  const best = useComputed(() => view.value.best_ms).value;
  const waiting = useComputed(() => {
    const [now, next] = [view.value.setup, settings.value.setup];
    return now.mode !== next.mode || (now.mode === "no-guess" && now.logic !== next.logic);
  }).value;

  const levels = PRESETS.map((name): [string, string] => [name, t(`level.${name}`)]);
  if (!levels.some(([name]) => name === level)) levels.push([level, level]);
  const change = (setup: Partial<Settings["setup"]>): void => {
    void changeSetup(setup);
    if (over.value) run("new");
  };
  return (
    <section class="card setup" aria-label={t("play.setup")}>
      <Choice
        label={t("play.level")}
        value={level}
        options={[...levels, ["custom", t("menu.custom")]]}
        onChange={run}
      />
      <Switch
        label={t("mode.no-guess")}
        on={mode === "no-guess"}
        onChange={(on) => change({ mode: on ? "no-guess" : "classic" })}
      />
      {mode === "no-guess" && (
        <Choice
          label={t("play.logic")}
          value={logic}
          options={LOGICS.map((name) => [name, t(`logic.${name}`)])}
          onChange={(value) => change({ logic: value })}
        />
      )}
      {waiting && <small>{t(mode === "no-guess" ? "play.noGuessNext" : "play.classicNext")}</small>}
      {best !== undefined && (
        <p class="field">
          <span>{t("play.best")}</span>
          <b>{seconds(best)}</b>
        </p>
      )}
    </section>
  );
}
