import { computed, effect, signal } from "@preact/signals";
import * as api from "../../api/app";
import { announce } from "../../shell/announcer";
import { complain, notify } from "../../shell/notices";
import { t } from "../../shell/words";
import { inTurn, over, phase, refresh, view } from "./game";

const revision = computed(() => view.value.revision);

const hintAdvice = signal<api.Advice | undefined>(undefined);
const oddsAdvice = signal<api.Advice | undefined>(undefined);
const oddsRound = signal<number | undefined>(undefined);

/** The hint for the board as it stands. One for an earlier board is dropped. */
export const hint = computed(() => (hintAdvice.value?.revision === revision.value ? hintAdvice.value.hint : undefined));
/** Which of the hint's sentences is being read. */
export const hintStep = signal(0);

/** The overlay lasts for one game, so that the next is not assisted by accident. */
export const showsOdds = computed(() => oddsRound.value === view.value.round);
export const odds = computed(() =>
  showsOdds.value && oddsAdvice.value?.revision === revision.value ? oddsAdvice.value.odds : undefined,
);

/** Asks Go outside the queue, so that thinking holds up no click. */
async function ask(call: () => Promise<api.Advice>): Promise<api.Advice> {
  const advice = await call();
  if (!view.value.assisted) await refresh();
  return advice;
}

/** Help is for the board as the clicks so far leave it. */
function afterInputs(): Promise<void> {
  return inTurn(async () => undefined);
}

function canHelp(): boolean {
  if (phase.value === "ready" && !view.value.assisted) notify(t("play.firstClickIsSafe"));
  else if (over.value || phase.value === "paused") notify(t("play.noHintNow"));
  else return true;
  return false;
}

let hinting: Promise<unknown> = Promise.resolve();

/** Shows the hint's first sentence, or its next. A press while Go is thinking counts as well. */
export function nextHint(): Promise<void> {
  const shown = hinting.then(afterInputs).then(advanceHint);
  hinting = shown.catch(() => undefined);
  return shown;
}

async function advanceHint(): Promise<void> {
  if (hint.value) {
    hintStep.value = Math.min(hintStep.value + 1, hint.value.steps.length - 1);
  } else if (canHelp()) {
    const advice = await ask(api.Hint);
    hintStep.value = 0;
    hintAdvice.value = advice;
  }
}

export function closeHint(): void {
  hintAdvice.value = undefined;
}

export async function toggleOdds(): Promise<void> {
  await afterInputs();
  if (showsOdds.value) oddsRound.value = undefined;
  else if (canHelp()) oddsRound.value = view.value.round;
  announce(t(showsOdds.value ? "say.oddsOn" : "say.oddsOff"));
}

/** Keeps the overlay up to date, with one question to the solver at a time. */
export function followOdds(): void {
  const thinking = signal(false);
  const askedAt = signal(0);
  effect(() => {
    const wanted = showsOdds.value && !over.value && phase.value !== "paused";
    if (!wanted || thinking.value || askedAt.value === revision.value) return;
    thinking.value = true;
    askedAt.value = revision.value;
    ask(api.Odds)
      .then((advice) => (oddsAdvice.value = advice))
      .catch((error: unknown) => askedAt.value === revision.value && complain(error))
      .finally(() => (thinking.value = false));
  });
}
