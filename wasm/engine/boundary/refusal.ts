import { MazeError } from "../maze-error.ts";
import type { Code, Problem, Result } from "../types.ts";

/** A MazeError that keeps its facts, so that it can be worded again in another language or base. */
export class Refusal extends MazeError {
  /** Makes `message`. The page and the command word a problem as they show it, so only `publicEngine` replaces this. */
  static word = (problem: Problem): string => problem.code;

  readonly problem: Problem;

  constructor(problem: Problem) {
    super(Refusal.word(problem), problem.code, problem.line);
    this.problem = problem;
  }
}

export function problemOf(code: Code, text = "", first = 0, second = 0): Problem {
  return { code, line: 0, numbers: [first, second, 0, 0], text };
}

export function refuse(...facts: Parameters<typeof problemOf>): never {
  throw new Refusal(problemOf(...facts));
}

export function unwrap<T>(result: Result<T>): T {
  if (result.problem) throw new Refusal(result.problem);
  return result.value;
}
