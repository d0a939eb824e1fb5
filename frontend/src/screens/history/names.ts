import type { Category } from "../../api/history";
import { DASH } from "../../shell/figures";
import { language, t } from "../../shell/words";

/** "Classic", or "No guessing · Two numbers". */
export function modeName({ mode, logic }: Category): string {
  return logic ? `${t(`mode.${mode}`)} · ${t(`logic.${logic}`)}` : t(`mode.${mode}`);
}

export function playerName(name: string): string {
  return name || t("history.noName");
}

/** The day of a Unix time in milliseconds. Zero stands for a replay that holds no date. */
export function dayOf(ms: number): string {
  return ms ? new Date(ms).toLocaleDateString(language.value, { dateStyle: "medium" }) : DASH;
}

export function timeOfDay(ms: number): string {
  return ms ? new Date(ms).toLocaleTimeString(language.value, { timeStyle: "short" }) : "";
}
