import type { JSX } from "preact";
import { t } from "../../shell/words";

export function DrillsScreen(_: { pattern?: string }): JSX.Element {
  return <h1 class="page">{t("nav.drills")}</h1>;
}
