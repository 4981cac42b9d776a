import type { Cell, Entry, SearchTraits, Status, Step, WalkHandle } from "../../wasm/engine/index.ts";
import type { Model } from "./model.ts";
import type { Plan } from "./settings.ts";

/** One walk as it stands, read once a frame so that every view shows the same thing. */
export interface Moment extends Plan {
  walk: WalkHandle;
  traits: SearchTraits;
  /** All zero during the survey, when the walk is not where the user is. */
  status: Status;
  step?: Step;
  /** Of that step's animation, from 0 to 1. */
  phase: number;
  /** The entry that would leave first. */
  top?: Entry;
  /** The cell that the last step looked from. */
  from?: Cell;
  /** Where the walker stands. */
  here?: Cell;
  /** The top, if the search will look no further from it. */
  arrived?: Cell;
}

const unstarted: Status = {
  steps: 0,
  pushes: 0,
  pops: 0,
  deadEnds: 0,
  atDeadEnd: false,
  paths: 0,
  largest: 0,
  size: 0,
  finished: false,
  pathCells: 0,
  pathsKnown: 0,
  shortestKnown: 0,
};

/** What decides how a walk is told: the core's list of searches, unless a mode has supplied it. */
type Teller = Pick<Model, "engine"> & Partial<Pick<Model, "supplied">>;

function beforeAnyStep({ engine, supplied }: Teller, plan: Plan, walk: WalkHandle): Moment {
  const { traits, order } = supplied ?? { ...plan, traits: engine.traitsOf(plan.search) };
  return { ...plan, traits, order, walk, status: unstarted, phase: 1 };
}

export function momentOf(teller: Teller, plan: Plan, walk: WalkHandle): Moment {
  const step = walk.last();
  const [top] = walk.entries(0, 1);
  const way = step?.direction && teller.engine.offsetOf(step.direction);
  const from = step && way && { row: step.row - way.row, col: step.col - way.col };
  const arrived = top && walk.isGoal(top) ? top : undefined;
  return { ...beforeAnyStep(teller, plan, walk), status: walk.status(), step, top, from, here: walk.here(), arrived };
}

export function momentsOf(model: Model): Moment[] {
  const { player, plans } = model;
  return player.walks.map((walk, lane) => {
    const plan = plans[lane];
    if (player.surveying) return beforeAnyStep(model, plan, walk);
    // Of two walks, the shorter has nothing to animate once it has ended.
    return { ...momentOf(model, plan, walk), phase: walk.position === player.position ? player.phase : 1 };
  });
}
