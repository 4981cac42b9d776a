// One plain sentence on what just happened, and why. The search's traits choose the words.

import type { Cell, SearchTraits, Step } from "../../../wasm/engine/index.ts";
import { cellName } from "../../locales/cell-name.ts";
import type { FigureWords } from "../../locales/en/figure.ts";
import type { Moment } from "../../state/moment.ts";
import type { Wording } from "../context.ts";

type Sentences = FigureWords["sentence"];

function howItEnters({ traits, top }: Moment, recursive: boolean): keyof Sentences["enter"] {
  if (traits.container !== "stack") return traits.container;
  if (traits.popUnmarks) return recursive ? "recursiveAgain" : "stackAgain";
  if (traits.containerIsPath) return recursive ? "recursive" : "stack";
  if (traits.marks === "on-push") return "waits";
  return top?.repeats ? "repeats" : "unmarked";
}

function whatAMarkMeans({ container, containerIsPath, popUnmarks }: SearchTraits): keyof Sentences["blocked"] {
  if (popUnmarks) return "onPath";
  if (container === "priority-queue") return "noShorter";
  return container === "stack" && !containerIsPath ? "marked" : "visited";
}

function describeLook(moment: Moment, step: Step, { model, words }: Wording, recursive: boolean): string {
  const { traits, order, from } = moment;
  const say = words.sentence;
  const name = (cell: Cell): string => cellName(cell, model.settings.base);
  const container = recursive ? "recursive" : traits.container;
  if (!step.direction || !from) return say.start[container === "priority-queue" ? "queue" : container](name(step));

  const way = words.directions[step.direction];
  if (!step.reason) return say.open(way, name(from), name(step)) + say.enter[howItEnters(moment, recursive)];
  const next = order.at(order.indexOf(step.direction) + 1);
  const cause = say.blocked[step.reason === "visited" ? whatAMarkMeans(traits) : step.reason](way, name(from));
  return words.join(cause, next ? say.tryNext(words.directions[next]) : say.lastDirection);
}

function howItLeaves(traits: SearchTraits, step: Step, recursive: boolean): keyof Sentences["pop"] {
  if (traits.findsEveryPath) return recursive ? "doneRecursive" : "done";
  if (traits.containerIsPath) return recursive ? "recursive" : "deadEnd";
  if (step.reason) return "dropped";
  return traits.marks === "on-pop" && traits.container === "stack" ? "marksNow" : traits.container;
}

function describePop(moment: Moment, step: Step, { model, words }: Wording, recursive: boolean): string {
  const { traits, top, order } = moment;
  const say = words.sentence;
  const name = (cell: Cell): string => cellName(cell, model.settings.base);
  const sentences = [say.pop[howItLeaves(traits, step, recursive)](name(step))];
  if (traits.popUnmarks && !traits.findsEveryPath) sentences.push(say.cleared);
  else if (top && traits.rescans) sentences.push(say.backToRescan(name(top), words.directions[order[0]]));
  else if (top && traits.containerIsPath) sentences.push(say.backTo(name(top)));
  return words.join(...sentences);
}

/** The start, and what the search looks for. */
export function endsOf({ goal }: Pick<Moment, "goal">, { model, words }: Wording): [string, string] {
  const { outline, settings } = model;
  const exit = goal === "edge" ? words.sentence.anyEdge : cellName(outline.exit, settings.base);
  return [cellName(outline.start, settings.base), exit];
}

export function describeEnd(moment: Moment, context: Wording): string {
  const { traits, step, status, goal } = moment;
  const { words } = context;
  const say = words.sentence;
  const cells = status.pathCells;
  if (step?.kind === "found") {
    const atGoal = words.code.goals[goal];
    if (traits.findsEveryPath) return say.foundOneMore(atGoal, cells, status.paths);
    const how = traits.containerIsPath ? "foundOnTop" : traits.findsShortest ? "foundShortest" : "foundByParents";
    return say[how](atGoal, cells);
  }
  const shortest = cells ? say.shortest(cells) : "";
  if (step?.kind === "limit") return words.join(say.limit(status.steps, status.paths), shortest);
  return status.paths ? words.join(say.allFound(status.paths), shortest) : say.noPath(...endsOf(moment, context));
}

/** With `recursive`, a push is a call and a pop is its return. */
export function describeMoment(moment: Moment, context: Wording, recursive = false): string {
  const { step } = moment;
  if (!step) return context.words.sentence.ready(...endsOf(moment, context));
  if (step.kind === "push" || step.kind === "blocked") return describeLook(moment, step, context, recursive);
  return step.kind === "pop" ? describePop(moment, step, context, recursive) : describeEnd(moment, context);
}
