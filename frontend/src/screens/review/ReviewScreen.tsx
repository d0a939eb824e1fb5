import type { JSX } from "preact";
import { t } from "../../shell/words";

export function ReviewScreen(_: { game: number }): JSX.Element {
  return <h1 class="page">{t("play.review")}</h1>;
}
