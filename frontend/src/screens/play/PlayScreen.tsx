import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { CancelDeal } from "../../api/app";
import { Board } from "../../board/Board";
import { inputAt, stampOf } from "../../board/mouse";
import { dialog } from "../../shell/commands";
import { Button } from "../../shell/controls";
import { highlightOf } from "../../shell/Explanation";
import { t } from "../../shell/words";
import { hint, hintStep, odds } from "./advice";
import { Effects } from "./Effects";
import { FewerMinesDialog } from "./FewerMinesDialog";
import { dealing, fewerMines, over, phase, send, setPaused, view } from "./game";
import { HelpCard } from "./HelpCard";
import { Hud } from "./Hud";
import "./play.css";
import { ResultCard } from "./ResultCard";
import { SetupCard } from "./SetupCard";

export function PlayScreen(): JSX.Element {
  return (
    <div class="with-panel">
      <h1 class="visually-hidden">{t("nav.play")}</h1>
      <LiveBoard />
      <div class="panel">
        <SetupCard />
        {over.value ? <ResultCard /> : <HelpCard />}
      </div>
      {fewerMines.value > 0 && <FewerMinesDialog />}
    </div>
  );
}

const HUD = <Hud />;

function LiveBoard(): JSX.Element {
  const { setup, cells, pressed, round } = view.value;
  const highlight = useComputed(() => highlightOf(hint.value, hintStep.value)).value;
  return (
    <Board
      primary={!dialog.value && !fewerMines.value}
      round={round}
      width={setup.width}
      height={setup.height}
      cells={cells}
      pressed={pressed}
      highlight={highlight}
      risks={odds.value?.risks}
      header={HUD}
      cover={cover()}
      onMouse={send}
      onAct={(action, cell, event) => send(inputAt(action, cell, setup.width, stampOf(event)))}
    >
      <Effects />
    </Board>
  );
}

function cover(): ComponentChildren {
  if (dealing.value !== undefined) {
    return (
      <>
        <h2>{t("play.dealing")}</h2>
        <progress value={dealing.value} aria-label={t("play.dealing")} />
        <Button onClick={CancelDeal}>{t("app.cancel")}</Button>
      </>
    );
  }
  return (
    phase.value === "paused" && (
      <>
        <h2>{t("play.paused")}</h2>
        <Button look="primary" icon="play" takesFocus={!dialog.value} onClick={() => setPaused(false)}>
          {t("play.resume")}
        </Button>
      </>
    )
  );
}
