// Starts the C and C++ runtime once, outside its sandbox, and reads its traces.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runClang, runLLVM } from "@yowasp/clang";
import { build } from "esbuild";

const folder = mkdtempSync(join(tmpdir(), "mazewalk-c-"));
const outfile = join(folder, "runtime.mjs");
const contents = ["c/runtime", "runtime", "trace"].map((name) => `export * from "./web/runtimes/${name}.ts";`);
await build({ stdin: { contents: contents.join("\n"), resolveDir: "." }, bundle: true, format: "esm", outfile });
export const { startC, End, Event, Shape, limits } = await import(pathToFileURL(outfile));
rmSync(folder, { recursive: true });

await runClang(null, {}, { fetchProgress() {} });
const runtime = await startC({ runClang, runLLVM });

/** Takes texts by their files' names, and gives the errors. */
export const errorsOf = (files) => runtime.compile(Object.entries(files).map(([name, text]) => ({ name, text })));

export const compile = async (files) => assert.deepEqual(await errorsOf(files), []);

export const compileFixture = (name) => compile({ [name]: readFileSync(`tests/programs/tracing/${name}`, "utf8") });

const nameIn = (table, number) => Object.keys(table).find((name) => table[name] === number);
const kinds = Object.keys(Event);

/** Runs what was last compiled. */
export function run(input = "", job = {}, watcher = undefined) {
  const { events: numbers, names, output } = runtime.run({ input, dataFiles: [], steps: 20_000, ...job }, watcher);
  const result = { events: [], grids: [], sequences: [], names, output };
  let line = 0;
  for (let at = 0; at < numbers.length; at += 1 + (numbers[at] >> 8)) {
    const kind = kinds[numbers[at] & 255];
    const values = [...numbers.subarray(at + 1, at + 1 + (numbers[at] >> 8))];
    const [id, ...rest] = values;
    if (kind === "line") line = values[1];
    result.events.push({ kind, values, line });
    if (kind === "grid") {
      result.grids[id] ??= { cells: new Map(), fills: 0 };
      Object.assign(result.grids[id], { name: names[rest[0]], rows: rest[1], cols: rest[2], isText: rest[3] });
    } else if (kind === "fill" || kind === "set" || kind === "get") tellCell(result, kind, values);
    else if (kind === "sequence")
      result.sequences[id] = { name: names[rest[0]], shape: nameIn(Shape, rest[1]), pushes: [], moves: [] };
    else if (kind === "push" || kind === "take") {
      const { pushes, moves } = result.sequences[id];
      if (kind === "push") pushes.push(rest);
      moves.push({ kind, values: kind === "push" ? rest : pushes[rest[0]], at: result.events.length - 1, line });
    } else if (kind === "end")
      result.end = { reason: nameIn(End, id), name: names[rest[0]], index: rest[1], length: rest[2], line };
  }
  assert.equal(result.events.at(-1).kind, "end");
  if (result.end.reason === "exit")
    assert.equal(result.untold, undefined, "a get gave what the grid was not told to hold");
  return result;
}

function tellCell(result, kind, [id, row, col, value]) {
  const grid = result.grids[id];
  if (kind === "get" && value !== (grid.cells.get(`${row},${col}`) ?? 0)) result.untold = [grid.name, row, col];
  if (kind !== "get") grid.cells.set(`${row},${col}`, value);
  if (kind === "fill") grid.fills++;
  if (kind !== "fill") result.lastAccess = { kind, grid, row, col };
}
