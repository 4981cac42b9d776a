// Compiles a program, runs it, and has the core read the run.
import { type Corrections, type Maze, type Recording, readRun, type WasmEngine } from "../../wasm/engine/index.ts";
import { type Diagnostic, limits, type Sandbox } from "../runtimes/runtime.ts";
import type { Trace } from "../runtimes/trace.ts";
import type { Program } from "./program.ts";

/** The caller disposes of the recording. */
export interface Run {
  trace: Trace;
  recording: Recording;
}

/** It has either errors or a run. */
export interface Examined {
  program: Program;
  errors: Diagnostic[];
  run?: Run;
}

/** Most programs end within this, and most that never end have shown it by then. */
const firstSteps = 20_000;

export function verdictOf({ errors, run }: Examined): "right" | "wrong" | "unsure" {
  return run?.recording.summary.finding.verdict ?? (errors.some(({ lacks }) => lacks) ? "unsure" : "wrong");
}

/** Reads the same run again. */
export function corrected(engine: WasmEngine, { trace }: Run, corrections: Corrections): Run {
  return { trace, recording: readRun(engine, trace, corrections) };
}

async function runLongEnough(runFor: (steps: number) => Promise<Run>): Promise<Run> {
  const run = await runFor(firstSteps);
  if (run.recording.summary.finding.reason !== "too_many_steps") return run;
  run.recording.dispose();
  return runFor(limits.steps);
}

export async function examine(
  engine: WasmEngine,
  sandbox: Sandbox,
  program: Program,
  corrections: Corrections = {},
): Promise<Examined> {
  const errors = await sandbox.compile(program.files);
  if (errors.length > 0) return { program, errors };
  const run = await runLongEnough(async (steps) => {
    const trace = await sandbox.run({ input: program.input, dataFiles: program.dataFiles, steps });
    return { trace, recording: readRun(engine, trace, corrections) };
  });
  return { program, errors, run };
}

export const canRunOn = (maze: Maze, own: Run): boolean => own.recording.trialFor(maze, 0) !== undefined;

/** Runs the program that the sandbox last compiled on a maze that `canRunOn` allows. */
export function runOn(maze: Maze, sandbox: Sandbox, { input, dataFiles }: Program, own: Run): Promise<Run> {
  return runLongEnough(async (steps) => {
    const trace = await sandbox.run({ input, dataFiles, steps, swap: own.recording.trialFor(maze, steps) });
    return { trace, recording: own.recording.readTrial(maze, trace) };
  });
}
