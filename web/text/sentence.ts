// One plain sentence on what just happened, and why.
import type { Cell, Direction, Step } from "../../wasm/api.ts";
import { cellName } from "../../wasm/messages/problems.ts";
import type { Base } from "../../wasm/types.ts";
import type { Model } from "../model.ts";
import type { Moment } from "../moment.ts";
import type { Words } from "./en.ts";

const mostCellsListed = 200;

export function orderText(order: Direction[], words: Words): string {
  return order.map((direction) => words.shortDirections[direction]).join(" ");
}

/** Empty unless a path is on show. A long one is cut short. */
export function pathText({ walk, status }: Pick<Moment, "walk" | "status">, base: Base): string {
  if (!status.pathCells) return "";
  const cells = walk.pathHead(mostCellsListed).map((cell) => cellName(cell, base));
  return [...cells, ...(status.pathCells > mostCellsListed ? ["…"] : [])].join(" → ");
}

export function isRecursive(model: Model): boolean {
  const { search, code, mode } = model.settings;
  return search === "stack" && code === "recursive" && mode === "watch";
}

function describeLook(model: Model, moment: Moment, step: Step, words: Words): string {
  const say = words.sentence;
  const { search, order, usesStack, from } = moment;
  const name = (cell: Cell): string => cellName(cell, model.settings.base);
  const stack = isRecursive(model) ? "recursive" : "stack";
  if (!step.direction || !from) return say.start[usesStack ? stack : "queue"](name(step));

  const way = words.directions[step.direction];
  if (!step.reason) {
    return say.open(way, name(from), name(step)) + say.enter[search === "queue" || search === "astar" ? search : stack];
  }
  const visited = search === "all-paths" ? "onPath" : search === "astar" ? "noShorter" : "visited";
  const next = order.at(order.indexOf(step.direction) + 1);
  const cause = say.blocked[step.reason === "visited" ? visited : step.reason](way, name(from));
  return words.join(cause, next ? say.tryNext(words.directions[next]) : say.lastDirection);
}

function describeEnd(model: Model, { search, step, status, usesStack }: Moment, words: Words): string {
  const say = words.sentence;
  const { start, exit } = model.outline;
  const { base } = model.settings;
  const cells = status.pathCells;
  if (step?.kind === "found") {
    if (search === "all-paths") return say.foundOneMore(status.paths, cells);
    return usesStack ? say.foundByStack(cells) : say.foundByQueue(cells);
  }
  const shortest = cells ? say.shortest(cells) : "";
  if (step?.kind === "limit") return words.join(say.limit(status.steps, status.paths), shortest);
  return status.paths
    ? words.join(say.allFound(status.paths), shortest)
    : say.noPath(cellName(start, base), cellName(exit, base));
}

export function describeMoment(model: Model, moment: Moment, words: Words): string {
  const say = words.sentence;
  const { step, top, usesStack, search } = moment;
  const name = (cell: Cell): string => cellName(cell, model.settings.base);
  if (!step) {
    const ready = say.ready(name(model.outline.start), name(model.outline.exit));
    return model.editable && model.settings.mode === "watch" ? words.join(ready, say.canDraw) : ready;
  }
  if (step.kind === "push" || step.kind === "blocked") return describeLook(model, moment, step, words);
  if (step.kind !== "pop") return describeEnd(model, moment, words);
  const popped = say.pop[isRecursive(model) ? "recursive" : search](name(step));
  return usesStack && top ? words.join(popped, say.backTo(name(top))) : popped;
}

export function describePractice(model: Model, moment: Moment, words: Words): string {
  const say = words.practice;
  const { attempt, practice } = model;
  const name = (cell: Cell): string => cellName(cell, model.settings.base);
  if (practice?.finished) return words.join(describeEnd(model, moment, words), say.score(practice.score));
  const prompt = moment.top ? say.prompt(name(moment.top), orderText(moment.order, words)) : "";
  if (!attempt) return prompt;
  if ("hint" in attempt) {
    const { hint } = attempt;
    return hint.direction ? say.hintPush(words.directions[hint.direction], name(hint)) : say.hintPop(name(hint));
  }
  const verdict = say.verdicts[attempt.verdict](name(attempt.cell ?? attempt.from), name(attempt.from));
  return words.join(verdict, prompt);
}
