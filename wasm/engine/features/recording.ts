import type { Cell, Maze } from "../api.ts";
import type { Corrections, ProgramState, Recorded, RecordedStep } from "../recording-types.ts";
import type { WalkHandle } from "./walk.ts";
import type { ReportEnd, ReportOptions } from "./write.ts";

export type { Corrections, Maze };

/** A student's run, as the core has read it. */
export interface Recording {
  readonly summary: Recorded;
  /** A new walk over its steps, which the caller disposes. It outlives the recording. */
  startWalk(): WalkHandle;
  /** From 1 to `summary.steps`. */
  stateAt(position: number): ProgramState;
  steps(): RecordedStep[];
  /** The positions of the steps that touched a cell, in order. */
  positionsOf(cell: Cell): number[];
  /** As `report` in write.ts, of this walk. */
  report(options: Pick<ReportOptions, "format" | "base">): Generator<string, ReportEnd>;
  dispose(): void;
}
