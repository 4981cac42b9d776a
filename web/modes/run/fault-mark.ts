import type { Cell, Outline } from "../../../wasm/engine/index.ts";
import type { Overlay } from "../../board/scene.ts";
import { circle, square } from "../../board/shapes.ts";

/** Outlines the cell of a fault. For one outside the maze, a cross stands on the rim where the walk left it. */
export function faultMark(cell: Cell, { rows, cols }: Outline): Overlay {
  // A cell's middle is at its own number, so the rim lies half a cell beyond the first and the last.
  const onRim = (at: number, side: number): number => Math.max(-0.5, Math.min(at, side - 0.5));
  const shown = { row: onRim(cell.row, rows), col: onRim(cell.col, cols) };
  const isOutside = shown.row !== cell.row || shown.col !== cell.col;
  return (pen, palette, pixel) => {
    const width = Math.max(0.09, 2.5 * pixel);
    if (!isOutside) {
      const outline = square(cell, Math.max(0.44, 5 * pixel));
      pen.shape(outline, { colour: palette.floor, width: 2 * width });
      pen.shape(outline, { colour: palette.alert, width });
      return;
    }
    const radius = Math.max(8 * pixel, Math.min(0.3, 14 * pixel));
    // The canvas ends a few pixels past the bottom and the right of the maze.
    const inset = radius - 5 * pixel;
    const centre = {
      row: Math.min(shown.row, rows - 0.5 - (cell.row < rows ? 0 : inset)),
      col: Math.min(shown.col, cols - 0.5 - (cell.col < cols ? 0 : inset)),
    };
    const arm = 0.4 * radius;
    const cross = `M${centre.col + 0.5 - arm} ${centre.row + 0.5 - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    pen.shape(circle(centre, radius), { colour: palette.floor, width: 3 * pixel });
    pen.shape(circle(centre, radius), { colour: palette.alert });
    pen.shape(cross, { colour: palette.floor, width: radius / 4 });
  };
}
