// The Python runtime's inside. tracer/__init__.py says how it works.
import type { PyodideInterface } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { type Diagnostic, limits, type Runtime, type StepWatcher } from "../runtime.ts";
import { End, Event, firstNamedValue, mostSide, mostValues, Shape, type Trace } from "../trace.ts";
import { sources } from "./tracer/sources.ts";

const home = "/mazewalk";
const packageName = "mazewalk_tracer";

/** tracer/__init__.py. Each text is JSON. */
interface Tracer {
  compile_program(files: string): string;
  run_program(job: string, watcher?: StepWatcher): string;
  take_events(): PyBuffer;
}

function install(pyodide: PyodideInterface): Tracer {
  const folder = `${home}/${packageName}`;
  const contract = { Event, Shape, End, firstNamedValue, mostValues, mostSide, limits };
  pyodide.FS.mkdirTree(folder);
  pyodide.FS.writeFile(`${folder}/contract.json`, JSON.stringify(contract));
  for (const [name, text] of Object.entries(sources)) pyodide.FS.writeFile(`${folder}/${name}.py`, text);
  pyodide.runPython(`import sys; sys.dont_write_bytecode = True; sys.path.append("${home}")`);
  return pyodide.pyimport(packageName);
}

/** The functions of CPython and Emscripten that Pyodide exports without types. */
interface Interpreter {
  _emscripten_stack_get_base(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, lowest: number, bytes: number): number;
}

/**
 * Recursion through C, as with `@cache` or `sum(f(n) for ...)`, overflows JavaScript's stack when it has used about
 * 300 KB of Python's, and that kills Pyodide. With less than that, Python raises an error first.
 */
function shortenStack(pyodide: PyodideInterface): void {
  const bytes = 160 * 1024;
  const python = (pyodide as unknown as { _module: Interpreter })._module;
  const lowest = python._emscripten_stack_get_base() - bytes;
  if (python._PyUnstable_ThreadState_SetStackProtection(python._PyThreadState_Get(), lowest, bytes) !== 0) {
    throw new Error("Python's stack could not be limited.");
  }
}

function copyAndFree(array: PyBuffer): Int32Array {
  const view = array.getBuffer("i32");
  try {
    return Int32Array.from(view.data as Int32Array);
  } finally {
    view.release();
    array.destroy();
  }
}

export function startTracer(pyodide: PyodideInterface): Runtime {
  const tracer = install(pyodide);
  shortenStack(pyodide);
  return {
    compile: async (files): Promise<Diagnostic[]> => JSON.parse(tracer.compile_program(JSON.stringify(files))),
    run(job, watcher) {
      const swap = job.swap && { notBefore: job.swap.notBefore, cells: [...job.swap.cells] };
      const texts: Omit<Trace, "events"> = JSON.parse(tracer.run_program(JSON.stringify({ ...job, swap }), watcher));
      return { events: copyAndFree(tracer.take_events()), ...texts };
    },
  };
}
