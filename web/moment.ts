import type { Cell, Step } from "../wasm/api.ts";
import type { Entry, Status } from "../wasm/types.ts";
import type { WalkHandle } from "../wasm/walk.ts";
import type { Model } from "./model.ts";
import type { Plan } from "./settings.ts";

/** One walk as it stands, read once a frame so that every view shows the same thing. */
export interface Moment extends Plan {
  walk: WalkHandle;
  usesStack: boolean;
  /** All zero during the survey, when the walk is not where the user is. */
  status: Status;
  step?: Step;
  /** The entry that would leave first. */
  top?: Entry;
  /** The cell that the last step looked from. */
  from?: Cell;
  /** Where the walker stands. */
  here?: Cell;
}

const unstarted: Status = {
  steps: 0,
  pushes: 0,
  pops: 0,
  paths: 0,
  largest: 0,
  size: 0,
  finished: false,
  pathCells: 0,
  pathsKnown: 0,
  shortestKnown: 0,
};

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.row === b?.row && a?.col === b?.col;
}

export function momentsOf(model: Model): Moment[] {
  return model.player.walks.map((walk, index) => {
    const plan = model.plans[index];
    const usesStack = plan.search === "stack" || plan.search === "all-paths";
    if (model.player.surveying) return { ...plan, walk, usesStack, status: unstarted };

    const step = walk.last();
    const [top] = walk.entries(0, 1);
    const way = step?.direction && model.offset(step.direction);
    const from = step && way && { row: step.row - way.row, col: step.col - way.col };
    const here = usesStack ? top : step?.kind === "exhausted" ? undefined : (from ?? step);
    return { ...plan, walk, usesStack, status: walk.status(), step, top, from, here };
  });
}
