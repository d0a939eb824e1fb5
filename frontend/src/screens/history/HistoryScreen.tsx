import type { JSX } from "preact";
import { t } from "../../shell/words";

export function HistoryScreen(): JSX.Element {
  return <h1 class="page">{t("nav.history")}</h1>;
}
