// What a walk did, as far as paper can hold it.

import type { Base } from "../../../wasm/engine/index.ts";
import { cellName } from "../../locales/cell-name.ts";
import type { Words } from "../../locales/list.ts";
import type { Moment } from "../../state/moment.ts";

export type Move = [name: string, cell: string, sizeOrCost: number];

/** The first pushes and pops. It moves the walk. */
export function movesOf({ walk, traits }: Moment, most: number, base: Base, say: Words["worksheet"]): Move[] {
  const names = traits.container === "stack" ? say.stackMoves : say.queueMoves;
  const costs = new Map<string, number>();
  const moves: Move[] = [];
  walk.seek(0);
  for (const step of walk) {
    if (step.kind !== "push" && step.kind !== "pop") continue;
    const cell = cellName(step, base);
    if (traits.columns === "costs" && step.kind === "push") {
      const [{ g, h }] = walk.entries(walk.placeOf(step) ?? 0, 1);
      costs.set(cell, g + h);
    }
    const name = step.reason ? say.dropped : names[step.kind];
    if (moves.push([name, cell, costs.get(cell) ?? walk.status().size]) === most) break;
  }
  return moves;
}

/** The first paths of a walk that has ended, each with the step that shows it. The last may go over `mostCells`. */
export function firstPaths(
  { walk, traits, status }: Moment,
  mostPaths: number,
  mostCells: number,
): { step: number; cells: number }[] {
  if (!traits.findsEveryPath) return status.paths ? [{ step: Infinity, cells: status.pathCells }] : [];
  let room = mostCells;
  return walk.foundPaths(0, mostPaths).flatMap(({ step, moves }) => {
    if (room <= 0) return [];
    room -= moves + 1;
    return { step, cells: moves + 1 };
  });
}
