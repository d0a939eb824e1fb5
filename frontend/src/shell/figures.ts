import { t } from "./words";

/** What stands for a figure that does not exist. */
export const DASH = "–";

type Figure = number | null | undefined;

/** Milliseconds as seconds, such as "49.250 s". */
export function seconds(ms: Figure, decimals = 3): string {
  return ms == null ? DASH : t("metric.seconds", { seconds: (ms / 1000).toFixed(decimals) });
}

export function decimal(value: Figure, decimals = 2): string {
  return value == null ? DASH : value.toFixed(decimals);
}

export function percentage(share: Figure): string {
  return share == null ? DASH : `${Math.round(share * 100)}%`;
}
