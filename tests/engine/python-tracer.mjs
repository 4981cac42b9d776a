// Loads Pyodide once, with the tracer in it, and reads its traces back.
import assert from "node:assert/strict";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { plugins } from "../../scripts/bundling/plugins.mjs";

const modules = ["python/tracer", "trace", "runtime"].map((name) => `export * from "./web/runtimes/${name}.ts";`);
const { outputFiles } = await build({
  stdin: { contents: modules.join("\n"), resolveDir: "." },
  bundle: true,
  format: "esm",
  plugins,
  write: false,
});
const bundled = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);

export const { limits } = bundled;
export const runtime = bundled.startTracer(await loadPyodide());

const kinds = Object.keys(bundled.Event);
const reasons = Object.keys(bundled.End);

/** Each event as words, with its names spelt out: "get maze 1 2 0", "push stack 1 1", "end outside maze 0 0". */
export function spell({ events, names }) {
  const grids = [];
  const sequences = [];
  const declare = (known, id, name) => (known[id] ??= names[name] + "'".repeat(countOf(known, names[name])));
  const cell = ([id, row, col, value]) => [grids[id], row, col, names[value - bundled.firstNamedValue] ?? value];
  const named = ([name, ...rest]) => [names[name], ...rest];
  const entry = ([id, ...rest]) => [sequences[id], ...rest];
  const spellers = {
    call: named,
    variable: named,
    grid: ([id, name, ...size]) => [declare(grids, id, name), ...size],
    fill: cell,
    get: cell,
    set: cell,
    sequence: ([id, name, shape, type]) => [
      declare(sequences, id, name),
      Object.keys(bundled.Shape)[shape],
      names[type],
    ],
    push: entry,
    take: entry,
    test: ([, ...values]) => values,
    end: ([reason, ...rest]) => [reasons[reason], ...named(rest)],
  };
  const told = [];
  for (let at = 0; at < events.length; at += 1 + (events[at] >> 8)) {
    const kind = kinds[events[at] & 255];
    const numbers = [...events.subarray(at + 1, at + 1 + (events[at] >> 8))];
    told.push([kind, ...(spellers[kind]?.(numbers) ?? numbers)].filter((word) => word !== "").join(" "));
  }
  return told;
}

/** A second grid or sequence of one name is `name'`. */
const countOf = (known, name) => known.filter((other) => other.replaceAll("'", "") === name).length;

/** Runs a text, or a list of files. `only` gives the events that begin with any of its words. */
export async function traced(source, job = {}) {
  const files = typeof source === "string" ? [{ name: "program", text: source }] : source;
  assert.deepEqual(await runtime.compile(files), []);
  const trace = runtime.run({ input: "", dataFiles: [], steps: limits.steps, ...job });
  const told = spell(trace);
  const only = (...starts) => told.filter((event) => starts.some((start) => `${event} `.startsWith(`${start} `)));
  return { told, only, end: told.at(-1), output: trace.output, trace };
}
