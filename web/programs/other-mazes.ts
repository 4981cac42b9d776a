import type { TrialTally } from "../../wasm/engine/index.ts";
import type { Sandbox } from "../runtimes/runtime.ts";
import type { Run } from "./examine.ts";
import type { Program } from "./program.ts";

export interface Others extends TrialTally {
  /** The simplest maze found on which the program is wrong. The caller disposes of its recording. */
  counterExample?: Run;
}

export interface OthersOptions {
  count?: number;
  /** Without it, the result is the same on every machine. */
  seconds?: number;
  signal?: AbortSignal;
  onProgress?(done: number, count: number): void;
}

export const usualOtherMazes = 60;
export const mostOtherMazes = 1000;

/** For a program that is right on its own maze, and is the one that the sandbox last compiled. */
export async function tryOtherMazes(
  sandbox: Sandbox,
  { input, dataFiles }: Program,
  own: Run,
  { count = usualOtherMazes, seconds = Infinity, signal, onProgress }: OthersOptions = {},
): Promise<Others> {
  const deadline = performance.now() + 1000 * seconds;
  const trials = own.recording.startTrials(count);
  let counterExample: Run | undefined;
  try {
    for (let trial = trials.next(); trial && performance.now() < deadline; trial = trials.next()) {
      const trace = await sandbox.run({ input, dataFiles, steps: trial.steps, swap: trial, seconds });
      signal?.throwIfAborted();
      const recording = trials.take(trace);
      if (recording) {
        counterExample?.recording.dispose();
        counterExample = { trace, recording };
      }
      const { tried, undecided } = trials.tally();
      onProgress?.(tried + undecided, count);
    }
    return { ...trials.tally(), counterExample };
  } catch (error) {
    counterExample?.recording.dispose();
    throw error;
  } finally {
    trials.dispose();
  }
}
