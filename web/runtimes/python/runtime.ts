// Starts Pyodide, which is no sandbox as it comes, with its ways out closed and its memory capped.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fetchFromPack } from "../pack-fetch.ts";
import { limits, type PackFiles, type Runtime } from "../runtime.ts";
import { startTracer } from "./tracer.ts";

/** Beside what the program may use: the interpreter, and the tracer's copies of the program's values. */
const ownHeapBytes = 64 * 2 ** 20;
/** Emscripten's numbers for errors. */
const [notPermitted, noSpace] = [63, 51];

type Imports = Record<string, Record<string, unknown>>;

/** Fails where an upgrade has renamed the function, which would otherwise be left as it was. */
function replace<T>(owner: Record<string, unknown>, name: string, replacement: (original: T) => T): void {
  if (typeof owner[name] !== "function") throw new Error(`Pyodide has no ${name} to guard.`);
  owner[name] = replacement(owner[name] as T);
}

function guardImports({ env }: Imports): void {
  for (const name of ["_emscripten_system", "__syscall_socket"]) replace(env, name, () => () => -notPermitted);
  replace<(bytes: number) => boolean>(
    env,
    "emscripten_resize_heap",
    (resize) => (bytes) => bytes >>> 0 <= limits.memoryBytes + ownHeapBytes && resize(bytes),
  );
}

function createGuardedModule(settings: { instantiateWasm?: (imports: Imports, done: never) => unknown }) {
  replace<(imports: Imports, done: never) => unknown>(settings, "instantiateWasm", (instantiate) => (imports, done) => {
    guardImports(imports);
    return instantiate(imports, done);
  });
  return createPyodideModule(settings);
}

/** Its files are in memory, but outside the heap. Gives a function that renews their allowance. */
function capFiles({ FS }: PyodideAPI): () => void {
  let allowance = limits.memoryBytes;
  type Grow = (file: { usedBytes: number }, bytes: number) => void;
  for (const name of ["expandFileStorage", "resizeFileStorage"]) {
    replace<Grow>(FS.filesystems.MEMFS, name, (grow) => (file, bytes) => {
      const more = Math.max(bytes - file.usedBytes, 0);
      if (more > allowance) throw new FS.ErrnoError(noSpace);
      allowance -= more;
      grow(file, bytes);
    });
  }
  return () => {
    allowance = limits.memoryBytes;
  };
}

export async function startPython(files: PackFiles): Promise<Runtime> {
  fetchFromPack(files);
  const pyodide = await loadPyodide({
    indexURL: "pack:/",
    createPyodideModule: createGuardedModule,
    jsglobals: Object.create(null),
    // The order of a set of strings must be the same in every run.
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout() {},
    stderr() {},
  });
  pyodide.unregisterJsModule("pyodide_js");
  pyodide.runPython(`import sys
for name in [name for name in sys.modules if name.split(".")[0] == "pyodide_js"]: del sys.modules[name]`);
  const renewFiles = capFiles(pyodide);
  const tracer = startTracer(pyodide);
  return {
    compile: (sources) => tracer.compile(sources),
    run(job, watcher) {
      renewFiles();
      return tracer.run(job, watcher);
    },
  };
}
