import type {
  Base,
  Cell,
  Entry,
  Maze,
  SearchTraits,
  Step,
  WalkHandle,
  WasmEngine,
} from "../../../../wasm/engine/index.ts";
import type { Words } from "../../../locales/list.ts";
import type { Plan } from "../../../state/settings.ts";

export interface Situation extends Plan {
  engine: WasmEngine;
  maze: Maze;
  traits: SearchTraits;
  recursive: boolean;
  /** The question's own, at the step that the stage names. */
  walk: WalkHandle;
  words: Words;
  base: Base;
  nameOf(cell: Cell): string;
}

export interface Choice {
  label: string;
  /** Where on the maze it can be chosen. */
  cell?: Cell;
  isRight: boolean;
  /** Why it is right, or why it is not. */
  reason: string;
}

export interface Prediction {
  question: string;
  choices: Choice[];
  /** A path to compare with. */
  otherPath?: Cell[];
  /** The step that it is asked at, if that is later than the stage's. */
  askedAt?: number;
}

/** Runs the walk on to find the answer, and leaves it at the step that shows it. */
export type Question = (situation: Situation) => Prediction;

/** Takes steps until one is not blocked, and gives them all. */
export function looksAndMove(walk: WalkHandle): Step[] {
  const steps: Step[] = [];
  for (const step of walk) if (steps.push(step) && step.kind !== "blocked") break;
  return steps;
}

/** Goes on to the last push before the next pop. */
export function stopBeforePop(walk: WalkHandle): number {
  let { position } = walk;
  while (looksAndMove(walk).at(-1)?.kind === "push") position = walk.position;
  walk.seek(position);
  return position;
}

/** The entries at these places and at both ends. The list is turned round, so that the answer's letter varies. */
export function someEntries(entries: Entry[], ...places: number[]): Entry[] {
  const some = entries.filter((_, place) => [0, ...places, entries.length - 1].includes(place));
  return [...some.splice((entries[0].row + entries.length) % some.length), ...some];
}

/** A choice is known by its letter: on the maze, on the keyboard and in storage. */
export function letterOf(place: number): string {
  return String.fromCharCode(65 + place);
}
