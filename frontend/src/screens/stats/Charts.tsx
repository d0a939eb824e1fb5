import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type uPlot from "uplot";
import type { Point, Spread } from "../../api/history";
import { Button } from "../../ui/controls";
import { DASH, dayOf, decimal, seconds } from "../../ui/figures";
import { t } from "../../ui/words";
import { type Draw, Plot } from "./Plot";

/** The steps for an axis that counts. */
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

/** Shows milliseconds in round seconds. */
const SECONDS_AXIS: uPlot.Axis = {
  values: (_, ticks) => ticks.map((ms) => t("metric.seconds", { seconds: ms / 1000 })),
  incrs: WHOLE_STEPS.map((step) => step * 100),
};

export function ProgressChart({ points }: { points: Point[] }): JSX.Element {
  const [bySpeed, setBySpeed] = useState(false);
  const draw = useMemo(() => drawProgress(points, bySpeed), [points, bySpeed]);
  const latest = points.at(-1);
  return (
    <section class="card">
      <div class="actions">
        <h2>{t("stats.progress")}</h2>
        <Button look="quiet" pressed={!bySpeed} onClick={() => setBySpeed(false)}>
          {t("metric.time")}
        </Button>
        <Button look="quiet" pressed={bySpeed} onClick={() => setBySpeed(true)}>
          {t("metric.bbbvPerSecond")}
        </Button>
      </div>
      <Plot
        draw={draw}
        description={t("stats.progressInWords", { from: seconds(points[0]?.trend_ms), to: seconds(latest?.trend_ms) })}
      />
    </section>
  );
}

/** Wins are evenly spaced and labelled with their days: on a true time axis, each sitting would be one blot. */
function drawProgress(points: Point[], bySpeed: boolean): Draw {
  const day = (index: number): string => {
    const point = points[index];
    return point?.started_ms ? dayOf(point.started_ms) : `#${point?.win}`;
  };
  /** A series, whose legend tells of the latest win until the pointer is over another. */
  const series = (label: string, words: (point: Point) => string, look: uPlot.Series): uPlot.Series => ({
    label,
    value: (_plot, _value, _series, index) => {
      const point = points.at(index ?? -1);
      return point ? words(point) : DASH;
    },
    points: { show: false },
    width: 2,
    ...look,
  });
  return (colour, paths) => {
    const size = points.length > 100 ? 4 : 7;
    const dot = bySpeed ? colour("accent") : colour("control-line");
    const dots: uPlot.Series = { stroke: dot, paths: () => null, points: { show: true, size, width: 0, fill: dot } };
    const best: uPlot.Series = { stroke: colour("good"), dash: [6, 4], paths: paths.stepped?.({ align: 1 }) };
    const lines: [(point: Point) => number | undefined, uPlot.Series][] = bySpeed
      ? [[(p) => p.bbbv_per_second, series(t("metric.bbbvPerSecond"), (p) => decimal(p.bbbv_per_second), dots)]]
      : [
          [(p) => p.time_ms, series(t("metric.time"), (p) => seconds(p.time_ms), dots)],
          [(p) => p.trend_ms, series(t("stats.trend"), (p) => seconds(p.trend_ms), { stroke: colour("accent") })],
          [(p) => p.best_ms, series(t("stats.bestSoFar"), (p) => seconds(p.best_ms), best)],
        ];
    return {
      data: [points.map((_, index) => index), ...lines.map(([value]) => points.map(value))],
      series: [series(t("stats.win"), (p) => `#${p.win} ${dayOf(p.started_ms)}`, {}), ...lines.map(([, line]) => line)],
      x: {
        incrs: WHOLE_STEPS,
        space: 110,
        values: (_, ticks) => ticks.map(day).map((text, i, all) => (text === all[i - 1] ? "" : text)),
      },
      y: bySpeed ? {} : { ...SECONDS_AXIS, size: 62 },
      scales: { x: { time: false, range: [-0.5, points.length - 0.5] } },
    };
  };
}

export function SpreadChart({ spread }: { spread: Spread }): JSX.Element {
  const draw = useMemo(() => drawSpread(spread), [spread]);
  return (
    <section class="card">
      <h2>{t("stats.spread")}</h2>
      <Plot draw={draw} description={t("stats.spreadInWords", { range: rangeOf(spread, tallestOf(spread)) })} />
      {spread.slower > 0 && <p class="muted">{t("stats.slower", { count: spread.slower })}</p>}
    </section>
  );
}

function tallestOf({ wins }: Spread): number {
  return wins.indexOf(Math.max(...wins));
}

function rangeOf({ from_ms, step_ms }: Spread, bar: number): string {
  const [from, to] = [bar, bar + 1].map((edge) => (from_ms + edge * step_ms) / 1000);
  return t("metric.seconds", { seconds: `${from}–${to}` });
}

function drawSpread(spread: Spread): Draw {
  const { from_ms, step_ms, wins } = spread;
  return (colour, paths) => ({
    data: [wins.map((_, bar) => from_ms + (bar + 0.5) * step_ms), wins],
    series: [
      { label: t("metric.time"), value: (_plot, _value, _series, bar) => rangeOf(spread, bar ?? tallestOf(spread)) },
      {
        label: t("stats.wins"),
        value: (_plot, _value, _series, bar) => wins[bar ?? tallestOf(spread)] ?? DASH,
        fill: colour("accent"),
        width: 0,
        paths: paths.bars?.({ size: [0.85, 48] }),
        points: { show: false },
      },
    ],
    x: { ...SECONDS_AXIS, space: 60 },
    y: { incrs: WHOLE_STEPS, size: 44 },
    scales: {
      x: { time: false, range: [from_ms, from_ms + wins.length * step_ms] },
      y: { range: [0, Math.max(...wins) * 1.1] },
    },
  });
}
