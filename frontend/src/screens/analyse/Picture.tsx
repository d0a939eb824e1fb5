import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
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

/** The grid of the picture that was read, with a frame on the chosen cell. */
export function Picture({ picture, grid, size, cell, onMark }: PictureProps): JSX.Element {
  const [width, height] = [grid.right - grid.left, grid.bottom - grid.top];
  const [cellWidth, cellHeight] = [width / size.width, height / size.height];
  const [x, y] = [(cell % size.width) * cellWidth, Math.floor(cell / size.width) * cellHeight];
  const putAway = (): void => page.value && begin({ diagram: page.value.diagram });
  return (
    <figure class="read-picture">
      <div style={{ "--shape": width / height }}>
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t("analyse.picture")}>
          <image href={usePictureURL(picture)} x={-grid.left} y={-grid.top} />
          <rect x={x} y={y} width={cellWidth} height={cellHeight} />
          <rect x={x} y={y} width={cellWidth} height={cellHeight} />
        </svg>
      </div>
      <figcaption>
        <Button look="quiet" icon="corners" label={t("analyse.mark")} onClick={onMark} />
        <Button look="quiet" icon="close" label={t("analyse.hidePicture")} onClick={putAway} />
      </figcaption>
    </figure>
  );
}
