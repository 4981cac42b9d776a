import type { Base, Code, Problem } from "../../wasm/engine/index.ts";
import { cellName } from "./cell-name.ts";

/** A problem's numbers as `a` to `d`, its text, and a way to write a cell in the reader's numbering. */
export interface Facts {
  a: number;
  b: number;
  c: number;
  d: number;
  text: string;
  cell(row: number, col: number): string;
}

export type ProblemWording = Record<Code, (facts: Facts) => string>;

/** Gives the function that words a problem in one language. A small build leaves out those that it never meets. */
export function problemWorder(
  wording: Partial<ProblemWording>,
  onLine: (line: number) => string,
): (problem: Problem, base: Base) => string {
  return ({ code, line, numbers: [a, b, c, d], text }, base) => {
    const cell = (row: number, col: number): string => cellName({ row, col }, base);
    return (line ? onLine(line) : "") + (wording[code]?.({ a, b, c, d, text, cell }) ?? code);
  };
}
