import {
  type Base,
  type Direction,
  type Maze,
  type Step,
  startLessonWalk,
  startWalk,
  type WalkHandle,
  type WasmEngine,
} from "../../../wasm/engine/index.ts";
import { mazeFromRows } from "../../content/examples.ts";
import { cellName } from "../../locales/cell-name.ts";
import type { Words } from "../../locales/list.ts";
import type { Plan } from "../../state/settings.ts";
import { questions } from "./questions/list.ts";
import { looksAndMove, type Prediction } from "./questions/question.ts";
import type { Part, Stage } from "./stages.ts";

export interface Asked extends Prediction {
  askedAt: number;
  /** The step at which the answer can be seen. */
  shownAt: number;
}

/** One part of a stage, as the engine sees it: its maze, its walk, and what is asked about that walk. */
export class Puzzle {
  readonly part: Part;
  readonly maze: Maze;
  readonly plan: Plan;
  /** The student's own moves. */
  readonly route: Direction[] = [];

  readonly #engine: WasmEngine;

  constructor(engine: WasmEngine, stage: Stage, part: Part) {
    const { searches, goals, defaultOrder } = engine.constants;
    this.#engine = engine;
    this.part = part;
    this.maze = mazeFromRows(engine, stage.maze);
    const order = part.order ? engine.parseOrder(part.order) : defaultOrder;
    this.plan = { search: part.search ?? searches[0].name, order, goal: goals[0] };
  }

  /** The caller frees it. */
  walk(route = this.route): WalkHandle {
    const { maze, plan, part } = this;
    if (!part.byHand && !part.withoutMarks) return startWalk(this.#engine, maze, plan);
    return startLessonWalk(this.#engine, maze, plan.order, route, !part.withoutMarks);
  }

  /** What would come of the student's next move. */
  look(direction: Direction): Step {
    const walk = this.walk([...this.route, direction]);
    walk.seek(this.route.length + 2);
    const step = walk.last() as Step;
    walk.dispose();
    return step;
  }

  /** Makes the student's move, if it can be made. */
  go(direction: Direction): Step {
    const step = this.look(direction);
    if (step.kind === "push") this.route.push(direction);
    return step;
  }

  /** By hand, nothing is asked until the student is at a dead end. */
  ask(words: Words, base: Base): Asked | undefined {
    const { maze, plan, part, route } = this;
    if (part.byHand && plan.order.some((direction) => this.look(direction).kind !== "blocked")) return undefined;
    const engine = this.#engine;
    const walk = this.walk();
    for (let moves = part.after ?? route.length + 1; moves > 0; moves--) looksAndMove(walk);
    const askedAt = walk.position;
    const prediction = questions[part.ask]({
      ...plan,
      engine,
      maze,
      walk,
      words,
      base,
      traits: engine.traitsOf(plan.search),
      recursive: Boolean(part.recursive),
      nameOf: (cell) => cellName(cell, base),
    });
    const shownAt = walk.position;
    walk.dispose();
    return { askedAt, ...prediction, shownAt };
  }
}
