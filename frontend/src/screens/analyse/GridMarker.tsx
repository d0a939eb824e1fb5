import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Box, ReadGrid, type Source } from "../../api/analyse";
import type { Extent } from "../../board/fit";
import { Button } from "../../ui/controls";
import { Form, useNumberFields } from "../../ui/Form";
import { wholeNumber } from "../../ui/figures";
import { t } from "../../ui/words";
import { begin } from "./document";
import { LONGEST_SIDE } from "./edits";
import { usePictureURL } from "./Picture";

/** How far the pointer goes, in pixels of the screen, before a click is a drag. */
const SLACK = 6;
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
  const { fields, texts, read } = useNumberFields({ width: diagram?.width, height: diagram?.height });
  useLayoutEffect(() => {
    const leave = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") onClose();
    };
    addEventListener("keydown", leave);
    return () => removeEventListener("keydown", leave);
  }, []);

  const measure = ({ naturalWidth: width, naturalHeight: height }: HTMLImageElement): void => {
    setPixels({ width, height });
    if (!source.grid) setGrid({ left: 0, top: 0, right: width, bottom: height });
  };
  const move = (corner: 0 | 1, x: number, y: number): void => {
    const within = (value: number, most: number): number => Math.round(Math.min(Math.max(value, 0), most));
    const [across, down] = CORNERS[corner];
    setGrid((before) => ({ ...before, [across]: within(x, pixels.width), [down]: within(y, pixels.height) }));
  };
  const point = (corner: 0 | 1, { clientX, clientY }: PointerEvent): void => {
    const box = image.current?.getBoundingClientRect();
    if (box)
      move(
        corner,
        ((clientX - box.left) / box.width) * pixels.width,
        ((clientY - box.top) / box.height) * pixels.height,
      );
  };
  /** A handle is dragged. Elsewhere a drag draws the grid anew, and a click places each corner in turn. */
  const press = (down: PointerEvent, handle?: 0 | 1): void => {
    const life = new AbortController();
    let dragged = false;
    const drag = (event: PointerEvent): void => {
      dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK;
      if (dragged && handle === undefined) point(0, down);
      if (dragged) point(handle ?? 1, event);
    };
    const release = (): void => {
      life.abort();
      if (!dragged) point(turn, down);
      setTurn(dragged || turn ? 0 : 1);
    };
    addEventListener("pointermove", drag, { signal: life.signal });
    addEventListener("pointerup", release, { signal: life.signal });
  };
  const nudge = (corner: 0 | 1, event: KeyboardEvent): void => {
    const [[x, y] = [], [across, down]] = [NUDGES[event.key], CORNERS[corner]];
    if (x === undefined || y === undefined) return;
    event.preventDefault();
    const step = event.shiftKey ? 20 : 2;
    move(corner, grid[across] + x * step, grid[down] + y * step);
  };
  const readCells = async (): Promise<void> => {
    const found = await ReadGrid(picture, grid, { width: read("width"), height: read("height") });
    if (found.diagram) begin({ ...found, diagram: found.diagram });
  };

  const at = (x: number, y: number): { left: string; top: string } => ({
    left: `${(100 * x) / pixels.width}%`,
    top: `${(100 * y) / pixels.height}%`,
  });
  const [columns, rows] = [texts.width, texts.height].map((text) => Math.min(wholeNumber(text) || 1, LONGEST_SIDE));
  const [left, right] = [Math.min(grid.left, grid.right), Math.max(grid.left, grid.right)];
  const [top, bottom] = [Math.min(grid.top, grid.bottom), Math.max(grid.top, grid.bottom)];
  const extent = at(right - left, bottom - top);
  return (
    <>
      <div class="grid-marker">
        <div style={{ "--shape": pixels.width / pixels.height }} data-repeats="">
          <img
            ref={image}
            src={usePictureURL(picture)}
            alt={t("analyse.picture")}
            draggable={false}
            onLoad={(event) => measure(event.currentTarget)}
            onPointerDown={(event) => press(event)}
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
              onPointerDown={(event) => press(event, corner)}
            />
          ))}
        </div>
      </div>
      <div class="side panel">
        <section class="card">
          <h2>{diagram ? t("analyse.mark") : t("analyse.noGrid")}</h2>
          <p>{t("analyse.markHow")}</p>
          <Form action={t("analyse.read")} onSubmit={readCells} onDone={onClose}>
            {fields}
          </Form>
        </section>
        <Button look="quiet" onClick={onClose}>
          {t("app.cancel")}
        </Button>
      </div>
    </>
  );
}
