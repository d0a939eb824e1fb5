import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Box, ReadGrid, type Source } from "../../api/analyse";
import type { Extent } from "../../board/fit";
import { wordsOf } from "../../state/notices";
import { Button, NumberField } from "../../ui/controls";
import { wholeNumber } from "../../ui/figures";
import { t } from "../../ui/words";
import { begin } from "./document";
import { usePictureURL } from "./Picture";

const SIDES = ["width", "height"] as const;
const CORNERS = [
  ["left", "top"],
  ["right", "bottom"],
] as const;
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Lets the player show where a picture's grid is, and say its size. */
export function GridMarker({ source, onClose }: { source: Source; onClose: () => void }): JSX.Element {
  const { picture = "", diagram } = source;
  const image = useRef<HTMLImageElement>(null);
  const [pixels, setPixels] = useState<Extent>({ width: 1, height: 1 });
  const [grid, setGrid] = useState<Box>(source.grid ?? { left: 0, top: 0, right: 1, bottom: 1 });
  const [turn, setTurn] = useState<0 | 1>(0);
  const [texts, setTexts] = useState({ width: String(diagram?.width ?? ""), height: String(diagram?.height ?? "") });
  const [problem, setProblem] = useState("");

  const measure = ({ naturalWidth: width, naturalHeight: height }: HTMLImageElement): void => {
    setPixels({ width, height });
    if (!source.grid) setGrid({ left: 0, top: 0, right: width, bottom: height });
  };
  const move = (corner: 0 | 1, x: number, y: number): void => {
    const within = (value: number, most: number): number => Math.round(Math.min(Math.max(value, 0), most));
    const [across, down] = CORNERS[corner];
    setGrid({ ...grid, [across]: within(x, pixels.width), [down]: within(y, pixels.height) });
  };
  const click = ({ clientX, clientY }: MouseEvent): void => {
    const box = image.current?.getBoundingClientRect();
    if (!box) return;
    move(turn, ((clientX - box.left) / box.width) * pixels.width, ((clientY - box.top) / box.height) * pixels.height);
    setTurn(turn ? 0 : 1);
  };
  const nudge = (corner: 0 | 1, event: KeyboardEvent): void => {
    const [[x, y] = [], [across, down]] = [NUDGES[event.key], CORNERS[corner]];
    if (x === undefined || y === undefined) return;
    event.preventDefault();
    const step = event.shiftKey ? 20 : 2;
    move(corner, grid[across] + x * step, grid[down] + y * step);
  };
  const read = async (): Promise<void> => {
    const size = { width: wholeNumber(texts.width), height: wholeNumber(texts.height) };
    const bad = SIDES.find((side) => Number.isNaN(size[side]));
    if (bad) throw new Error(t("custom.notANumber", { field: t(`custom.${bad}`) }));
    const found = await ReadGrid(picture, grid, size);
    if (found.diagram) begin({ ...found, diagram: found.diagram });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    read().then(onClose, (error: unknown) => setProblem(wordsOf(error)));
  };

  const at = (x: number, y: number): { left: string; top: string } => ({
    left: `${(100 * x) / pixels.width}%`,
    top: `${(100 * y) / pixels.height}%`,
  });
  const [columns, rows] = SIDES.map((side) => Math.min(wholeNumber(texts[side]) || 1, 255));
  const [left, right] = [Math.min(grid.left, grid.right), Math.max(grid.left, grid.right)];
  const [top, bottom] = [Math.min(grid.top, grid.bottom), Math.max(grid.top, grid.bottom)];
  const extent = at(right - left, bottom - top);
  return (
    <>
      <div class="grid-marker">
        <div style={{ "--shape": pixels.width / pixels.height }} data-repeats="">
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: each corner is a button that the arrows move */}
          <img
            ref={image}
            src={usePictureURL(picture)}
            alt={t("analyse.picture")}
            draggable={false}
            onLoad={(event) => measure(event.currentTarget)}
            onClick={click}
          />
          <div
            class="marked-grid"
            style={{ ...at(left, top), width: extent.left, height: extent.top, "--columns": columns, "--rows": rows }}
          />
          {([0, 1] as const).map((corner) => (
            <button
              key={corner}
              type="button"
              aria-label={t(`analyse.corner${corner}`)}
              style={at(grid[CORNERS[corner][0]], grid[CORNERS[corner][1]])}
              onKeyDown={(event) => nudge(corner, event)}
            />
          ))}
        </div>
      </div>
      <div class="side panel">
        <form class="card" onSubmit={submit}>
          <h2>{diagram ? t("analyse.mark") : t("analyse.noGrid")}</h2>
          <p>{t("analyse.markHow")}</p>
          {SIDES.map((side) => (
            <NumberField
              key={side}
              label={t(`custom.${side}`)}
              text={texts[side]}
              onInput={(text) => setTexts({ ...texts, [side]: text })}
            />
          ))}
          <p class="problem" role="alert">
            {problem}
          </p>
          <button type="submit" class="button primary">
            {t("analyse.read")}
          </button>
          <Button onClick={onClose}>{t("app.cancel")}</Button>
        </form>
      </div>
    </>
  );
}
