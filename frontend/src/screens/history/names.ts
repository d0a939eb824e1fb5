import { t } from "../../ui/words";

export function playerName(name: string): string {
  return name || t("history.noName");
}
