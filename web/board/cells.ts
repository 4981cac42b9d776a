// The cells of a viewport as shapes: walls, marks, and the lines from each cell to its parent.
import { type Cell, goalBit, Mark, type Viewport } from "../../wasm/engine/index.ts";
import type { Pen } from "./pen.ts";
import { sameCell } from "./same-cell.ts";
import type { Scene } from "./scene.ts";
import { circle, cross, line, square as squareShape } from "./shapes.ts";

/** For each mark, a path that covers its cells, a run at a time. */
function areasByMark(squares: Uint8Array, { top, left, rows, cols }: Viewport): string[] {
  const areas: string[] = Array(8).fill("");
  for (let row = 0; row < rows; row++) {
    for (let col = 0, run = 1; col < cols; col += run, run = 1) {
      const mark = squares[row * cols + col] & 7;
      while (col + run < cols && (squares[row * cols + col + run] & 7) === mark) run++;
      if (mark !== Mark.open) areas[mark] += `M${left + col} ${top + row}h${run}v1h${-run}z`;
    }
  }
  return areas;
}

function gridLines({ top, left, rows, cols }: Viewport): string {
  let path = "";
  for (let row = top; row <= top + rows; row++) path += `M${left} ${row}h${cols}`;
  for (let col = left; col <= left + cols; col++) path += `M${col} ${top}v${rows}`;
  return path;
}

function hatching(squares: Uint8Array, { top, left, cols }: Viewport): string {
  let path = "";
  squares.forEach((square, index) => {
    if ((square & 7) !== Mark.wall) return;
    path += `M${left + (index % cols)} ${top + Math.floor(index / cols)}.5l.5-.5m.5 0l-1 1m.5 0l.5-.5`;
  });
  return path;
}

function marksOf(
  squares: Uint8Array,
  viewport: Viewport,
  scene: Scene,
): Record<"trail" | "tree" | "crosses" | "rings" | "goals", string> {
  const marks = { trail: "", tree: "", crosses: "", rings: "", goals: "" };
  // The walker draws the line that is still growing.
  const growing = scene.walkerLeadsTrail && scene.step?.kind === "push" ? scene.step : undefined;
  squares.forEach((square, index) => {
    const mark = square & 7;
    if (mark <= Mark.wall && !(square & goalBit)) return;
    const cell: Cell = {
      row: viewport.top + Math.floor(index / viewport.cols),
      col: viewport.left + (index % viewport.cols),
    };
    if (square & goalBit) marks.goals += squareShape(cell, 0.36);
    if (mark === Mark.open) return;
    if (mark === Mark.waiting) marks.rings += circle(cell, 0.2);
    if (mark === Mark.deadEnd) marks.crosses += cross(cell);
    else if (!sameCell(cell, scene.start)) {
      const way = scene.offsets[(square >> 3) & 7];
      const parent = { row: cell.row - way.row, col: cell.col - way.col };
      // A student's walk may enter a cell again, from another side.
      if (sameCell(cell, growing) && sameCell(parent, scene.from ?? parent)) return;
      marks[mark === Mark.onTrail || mark === Mark.path ? "trail" : "tree"] += line(cell, parent);
    }
  });
  return marks;
}

// In pixels. Finer hatching would only shimmer.
const smallestHatchedCell = 14;

export const trailWidth = 0.2;

export function drawCells(pen: Pen, squares: Uint8Array, viewport: Viewport, scene: Scene, pixel: number): void {
  const { floor, wall, accent, alert, muted, highlight } = scene.palette;
  const areas = areasByMark(squares, viewport);
  const { trail, tree, crosses, rings, goals } = marksOf(squares, viewport, scene);
  pen.shape(`M${viewport.left} ${viewport.top}h${viewport.cols}v${viewport.rows}h${-viewport.cols}z`, {
    colour: floor,
  });
  pen.shape(areas[Mark.onTrail] + areas[Mark.path], { colour: accent, opacity: 0.13 });
  pen.shape(areas[Mark.expanded], { colour: muted, opacity: 0.13 });
  pen.shape(areas[Mark.waiting], { colour: highlight, opacity: 0.22 });
  pen.shape(areas[Mark.deadEnd], { colour: alert, opacity: 0.1 });
  pen.shape(areas[Mark.wall], { colour: wall });
  if (scene.palette.hatching !== "none" && pixel * smallestHatchedCell <= 1)
    pen.shape(hatching(squares, viewport), { colour: scene.palette.hatching, width: pixel });
  pen.shape(gridLines(viewport), { colour: muted, opacity: 0.22, width: pixel });
  pen.shape(goals, { colour: scene.palette.goal, width: Math.max(0.06, pixel) });
  pen.shape(crosses, { colour: alert, width: Math.max(0.07, pixel) });
  pen.shape(tree, { colour: muted, width: Math.max(0.05, pixel) });
  pen.shape(rings, { colour: floor });
  pen.shape(rings, { colour: scene.palette.text, width: Math.max(0.06, pixel) });
  const spares = scene.spareCopies?.().map((cell) => circle(cell, 0.3)) ?? [];
  pen.shape([...new Set(spares)].join(""), { colour: scene.palette.text, width: Math.max(0.04, pixel), dashed: true });
  pen.shape(trail, { colour: accent, width: Math.max(trailWidth, 2.5 * pixel) });
}
