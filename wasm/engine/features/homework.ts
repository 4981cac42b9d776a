import type { Exercises as RawExercises } from "#wasm/full";
import type { Cell, ExerciseOptions, Maze, Verdict, WalkOptions } from "../api.ts";
import { badOption, checkedSize, maxUnsigned, present, whole } from "../boundary/arguments.ts";
import { Handle } from "../boundary/handle.ts";
import { Refusal, refuse, unwrap } from "../boundary/refusal.ts";
import type { Result } from "../types.ts";
import type { WasmEngine } from "../wasm-engine.ts";
import { similarMaze } from "./practice.ts";

export type ExerciseSettings = Pick<ExerciseOptions, "rows" | "cols" | "search" | "order" | "goal">;

/** What the core needs of an assignment, besides its exercises. */
export interface Homework {
  seed: number;
  mazes: number;
  checksum: string;
}

/** A push of a cell, or a pop, which need not name one. */
export interface Try {
  isPop: boolean;
  cell?: Cell;
}

export interface MazeMark {
  /** Moves: those that the whole walk takes, those made, and those right at the first try. */
  due: number;
  made: number;
  unaided: number;
  /** `place` counts all the tries before it. */
  mistakes: { place: number; verdict: Verdict }[];
}

/** A receipt, replayed. The other fields are over all its mazes. */
export interface Marked {
  mazes: MazeMark[];
  due: number;
  unaided: number;
  isFinished: boolean;
  percent: number;
}

/** All that one student handed in; see core/homework/grade.hpp. */
export interface Work {
  receipt?: Marked;
  outputs: number;
  acceptedOutputs: number;
  hasUnreadFile: boolean;
}

export interface Grade {
  status: "marked" | "unfinished" | "unsure" | "missing";
  /** None for a student who is missing, or whose work the teacher must look at. */
  percent?: number;
}

export interface FoundReceipt {
  line: number;
  /** Of a damaged receipt too, as far as it can be read. */
  student: string;
  /** In its plain form, without line breaks. */
  receipt: Result<string>;
}

export const longestId = 100;
const mostSettingsKept = 8;

/**
 * The one form of all the ways to type an ID. A student's maze depends on it, so it can never change.
 * Going through lower case first brings letters such as ẞ and ß together.
 */
export function plainId(typed: string): string {
  const visible = typed.replace(/\p{Cf}/gu, "").normalize("NFKC");
  return visible
    .toLowerCase()
    .toUpperCase()
    .normalize("NFKC")
    .replace(/(?:\s|\p{Cc})+/gu, " ")
    .trim();
}

export function checkedId(student: string): string {
  if (typeof student !== "string" && !Number.isSafeInteger(student)) badOption("student", student, "string");
  const id = plainId(String(student));
  return id && id.length <= longestId ? id : refuse("bad_student", "", longestId);
}

export function exerciseLimits(engine: WasmEngine): { usualSide: number; mostSide: number; mostMazes: number } {
  return engine.wasm.exerciseLimits();
}

export class Exercises extends Handle<RawExercises> {
  #variety: Result<void> | undefined;

  get usualMoves(): number {
    return this.raw.usualMoves();
  }

  /** Refuses settings under which students would share walks. */
  checkVariety(): this {
    this.#variety ??= this.raw.checkVariety() as Result<void>;
    unwrap(this.#variety);
    return this;
  }

  maze(student: string, seed: number, round: number): Maze {
    return this.raw.maze(
      checkedId(student),
      whole("seed", seed, 0, maxUnsigned),
      whole("round", round, 0, maxUnsigned),
    );
  }

  receipt(homework: Homework, student: string, tries: Try[][]): string {
    return this.raw.receipt(homework, checkedId(student), tries);
  }

  mark(homework: Homework, receipt: string): Result<Marked> {
    return this.raw.mark(homework, receipt);
  }

  triesIn(homework: Homework, receipt: string): Try[][] {
    return unwrap(this.raw.triesIn(homework, receipt));
  }
}

// Trying settings out takes as long as making a hundred mazes, so the last few are kept.
const kept = new Map<string, Exercises>();

/** Use the result at once: a later call may free it. */
export function exercisesFor(engine: WasmEngine, settings: ExerciseSettings): Exercises {
  const { usualSide, mostSide } = exerciseLimits(engine);
  const { rows = usualSide, cols = rows, search, order, goal } = settings;
  const [size, options] = [checkedSize({ rows, cols }, mostSide), engine.coreOptions({ search, order, goal })];
  const key = JSON.stringify([size, options]);
  const exercises =
    kept.get(key) ?? new Exercises(0, () => unwrap(engine.wasm.exercises(size.rows, size.cols, options)));
  kept.set(key, exercises);
  if (kept.size > mostSettingsKept) {
    const [[oldestKey, oldest]] = kept;
    oldest.dispose();
    kept.delete(oldestKey);
  }
  return exercises;
}

export function exercise(engine: WasmEngine, options: ExerciseOptions): Maze {
  const {
    student,
    seed = 1,
    round = 1,
  } = present("options", options, "student, seed, round, rows, cols, search, order");
  return exercisesFor(engine, options).checkVariety().maze(student, seed, round);
}

/** For practice: an exercise of about this maze's size or, under settings that have none, the likest maze found. */
export function anotherMaze(engine: WasmEngine, maze: Maze, options: WalkOptions, seed: number): Maze {
  const { usualSide, mostSide } = exerciseLimits(engine);
  const [rows, cols] = [maze.rows, maze.cols].map((side) => Math.max(usualSide, Math.min(side, mostSide)));
  try {
    return exercisesFor(engine, { ...options, rows, cols }).maze("practice", seed, 1);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return similarMaze(engine, maze, options, seed);
  }
}

/** Which of a student's receipts counts. */
export function isBetter(engine: WasmEngine, marked: Marked, other: Marked): boolean {
  return engine.wasm.isBetter(marked, other);
}

export function gradeOf(engine: WasmEngine, work: Work, mazes: number): Grade {
  return engine.wasm.grade(work, mazes);
}

/** With an assignment's checksum, those of its receipts that have lost their first letters are found too. */
export function findReceipts(engine: WasmEngine, text: string, assignment = ""): FoundReceipt[] {
  return engine.wasm.findReceipts(engine.utf8(text), assignment);
}

export function holdsPieceOfReceipt(engine: WasmEngine, text: string): boolean {
  return engine.wasm.holdsPieceOfReceipt(engine.utf8(text));
}

/** Eight hex digits that notice damage. Anyone can work them out, so they prove nothing. */
export function checksum(engine: WasmEngine, text: string): string {
  return engine.wasm.checksum(text);
}
