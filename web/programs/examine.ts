// Compiles a program, runs it, and has the core read the run.
import { type Corrections, type Recording, readRun, type WasmEngine } from "../../wasm/engine/index.ts";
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

export async function examine(
  engine: WasmEngine,
  sandbox: Sandbox,
  program: Program,
  corrections: Corrections = {},
): Promise<Examined> {
  const errors = await sandbox.compile(program.files);
  if (errors.length > 0) return { program, errors };
  const runFor = async (steps: number): Promise<Run> => {
    const trace = await sandbox.run({ input: program.input, dataFiles: program.dataFiles, steps });
    return { trace, recording: readRun(engine, trace, corrections) };
  };
  const run = await runFor(firstSteps);
  if (run.recording.summary.finding.reason !== "too_many_steps") return { program, errors, run };
  run.recording.dispose();
  return { program, errors, run: await runFor(limits.steps) };
}
