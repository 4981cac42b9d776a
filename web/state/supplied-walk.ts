import type { Base, Cell, Direction, ReportEnd, SearchTraits, Step, WalkHandle } from "../../wasm/engine/index.ts";
import type { Overlay } from "../board/scene.ts";
import type { FigureWords } from "../locales/en/figure.ts";

/** What is said of one step. */
export interface Telling {
  /** One word for it, and the kind of step whose colour that has. */
  word: string;
  look: "push" | "blocked" | "deadEnd" | "found";
  sentence: string;
}

/** The code that made a walk, for a figure. A line that is ever lit has a tag. */
export interface SuppliedCode {
  lines: { text: string; tag?: string; number?: number }[];
  /** As a notation's. */
  syntax: RegExp;
  tagAt(position: number): string;
}

/**
 * A walk that a mode brings, in the place of one of the core's searches. It is played, drawn and exported as they are,
 * and answers for itself wherever a search would be asked by its name. `words` are those of the mode's own build.
 */
export interface SuppliedWalk {
  traits: SearchTraits;
  order: Direction[];
  base: Base;
  hasContainer: boolean;
  /** A new walk each time, which the caller disposes. */
  start(): WalkHandle;
  /** Of its container. */
  title(words: FigureWords): string;
  /** `index` counts from the entry that would leave last. One that has left has none. */
  frameName(cell: Cell, index?: number): string;
  tell(position: number, step: Step | undefined, words: FigureWords): Telling;
  /** Drawn over all else, and free to stand out over the rim. */
  marksAt(position: number): Overlay | undefined;
  code(words: FigureWords): SuppliedCode;
  report(format: string): Generator<string, ReportEnd>;
}
