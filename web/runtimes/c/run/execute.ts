import { Ended, Recorder } from "../../recorder.ts";
import type { Job, StepWatcher } from "../../runtime.ts";
import { End, type Trace } from "../../trace.ts";
import { arrayViews } from "../sequences/arrays.ts";
import { joinedViews } from "../sequences/joined.ts";
import { linkedViews } from "../sequences/linked.ts";
import { weave } from "../sequences/weave.ts";
import { hookPrefix, type Sites, stackBytes, startPrefix } from "../sites.ts";
import { nullBytes, OutsideFlat } from "./accesses.ts";
import { provided } from "./console.ts";
import { InputWatch } from "./input.ts";
import { Memory } from "./memory.ts";
import { traceRun } from "./tracer.ts";
import { Wasi } from "./wasi.ts";

export interface Program {
  module: WebAssembly.Module;
  sites: Sites;
  /** It has a `catch`. */
  catches: boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  setvbuf(file: number, buffer: number, mode: number, size: number): number;
  stdout: WebAssembly.Global;
  __stack_pointer: WebAssembly.Global;
  _ZNSt3__23cinE?: WebAssembly.Global;
}

const unbuffered = 2;

/** Runs a program from a fresh state. */
export function execute({ module, sites, catches }: Program, job: Job, watcher?: StepWatcher): Trace {
  const recorder = new Recorder(job.steps, watcher);
  const memory = new Memory();
  const wasi = new Wasi(recorder, memory, job);
  const input = new InputWatch(recorder, memory, job.input.trim() !== "" || job.dataFiles.length > 0);
  const { hooks, journal, sequences } = traceRun(sites, recorder, memory, input, job.swap);
  const usesKeys = sites.calls.some(({ name, isResultUsed }) => /^_?getch$/.test(name) && isResultUsed);
  const readsInput = sites.calls.some(({ kind }) => kind === "input");
  const around = { recorder, memory, wasi, input, usesKeys, readsInput, catches };

  const unsupported = WebAssembly.Module.imports(module).map(({ name }) => [name, Wasi.notSupported]);
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: { ...Object.fromEntries(unsupported), ...wasi.imports() },
    env: Object.fromEntries([
      ...Object.entries(hooks).map(([name, hook]) => [hookPrefix + name, hook]),
      ...Object.entries(provided).map(([name, answer]) => [name, (first: number) => answer(around, first)]),
    ]),
  });
  const exports = instance.exports as unknown as Exports;
  memory.attach(exports.memory);
  input.cin = exports._ZNSt3__23cinE?.value ?? 0;

  let thrown: unknown;
  try {
    for (const [name, start] of Object.entries(instance.exports)) {
      if (name.startsWith(startPrefix) && typeof start === "function") start();
    }
    exports.setvbuf(memory.word(exports.stdout.value), 0, unbuffered, 0);
    exports._start();
  } catch (error) {
    thrown = error;
  }

  const arrays = arrayViews(journal);
  if (thrown instanceof OutsideFlat) {
    const { extent, index } = thrown;
    const log = journal.arrayOf(extent);
    if (arrays.some((view) => view.arrays.includes(log))) recorder.end(End.index, extent.name, index, extent.length);
    else recorder.end(End.outside);
  } else if (thrown === undefined) recorder.end(End.exit);
  else if (!(thrown instanceof Ended)) endByCrash(recorder, thrown, exports.__stack_pointer.value);
  const views = [...sequences.views(), ...linkedViews(journal), ...arrays];
  return weave(recorder, [...views, ...joinedViews(views)], input.isStarved);
}

/** Each engine has its own words for a trap. */
function endByCrash(recorder: Recorder, error: unknown, stackPointer: number): void {
  const message = error instanceof Error ? error.message : "";
  if (/call stack|recursion/i.test(message) || stackPointer < nullBytes || stackPointer > stackBytes)
    recorder.end(End.depth);
  else if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
  else if (/by zero/i.test(message)) recorder.end(End.error, "division by zero");
  else if (/bounds/i.test(message)) recorder.end(End.error, "invalid memory access");
  else recorder.end(End.error, "invalid operation");
}
