import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Box } from "../../api/analyse";
import type { Extent } from "../../board/fit";
import { Button } from "../../ui/controls";
import { t } from "../../ui/words";
import { begin, page } from "./document";

/** A web view tells a picture's format by its bytes, whatever type it is given. */
export function usePictureURL(base64: string): string {
  return useMemo(() => `data:image/png;base64,${base64}`, [base64]);
}

interface PictureProps {
  picture: string;
  grid: Box;
  size: Extent;
  cell: number;
  onMark: () => void;
}

/** Below this many pixels a cell, only the part around the chosen cell is shown. */
const LEGIBLE = 14;

/** The first cell and the number of cells to show along one side. A cell of margin tells if the grid goes on. */
function span(cells: number, chosen: number, pixels: number): [number, number] {
  const shown = Math.min(cells + 2, Math.max(Math.floor(pixels / LEGIBLE), 3));
  return [Math.min(Math.max(chosen - Math.floor(shown / 2), -1), cells + 1 - shown), shown];
}

/** The picture that was read, with a frame on the grid that was found and on the chosen cell. */
export function Picture({ picture, grid, size, cell, onMark }: PictureProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Extent>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const [row, col] = [Math.floor(cell / size.width), cell % size.width];
  const [[left, columns], [top, rows]] = [span(size.width, col, room.width), span(size.height, row, room.height)];
  // The picture is drawn in units of cells.
  const scale = `scale(${size.width / (grid.right - grid.left)} ${size.height / (grid.bottom - grid.top)})`;
  const putAway = (): void => page.value && begin({ diagram: page.value.diagram });
  return (
    <figure class="read-picture">
      <div ref={box}>
        <svg
          style={{ "--shape": columns / rows }}
          viewBox={`${left} ${top} ${columns} ${rows}`}
          role="img"
          aria-label={t("analyse.picture")}
        >
          <image href={usePictureURL(picture)} x={-grid.left} y={-grid.top} transform={scale} />
          <rect class="found" width={size.width} height={size.height} />
          <rect class="halo" x={col} y={row} width="1" height="1" />
          <rect x={col} y={row} width="1" height="1" />
        </svg>
      </div>
      <figcaption>
        <Button look="quiet" icon="corners" label={t("analyse.mark")} onClick={onMark} />
        <Button look="quiet" icon="close" label={t("analyse.hidePicture")} onClick={putAway} />
      </figcaption>
    </figure>
  );
}
