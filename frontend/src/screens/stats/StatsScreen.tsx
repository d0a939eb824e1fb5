import type { JSX } from "preact";
import { t } from "../../shell/words";

export function StatsScreen(): JSX.Element {
  return <h1 class="page">{t("nav.stats")}</h1>;
}
