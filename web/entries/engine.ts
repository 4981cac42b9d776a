// The entry point of engine.mjs. Its declarations are the package's types.
import type { Engine } from "../../wasm/engine/api.ts";
import { loadInstalledEngine } from "../../wasm/engine/builds/installed.ts";
import { publicEngine } from "../../wasm/engine/public-engine.ts";
import { wordProblem } from "../locales/en/problems.ts";

export type * from "../../wasm/engine/api.ts";
export { MazeError } from "../../wasm/engine/maze-error.ts";

let loaded: Promise<Engine> | undefined;

/** Starts the WebAssembly module the first time, and gives the same engine after that. */
export function load(): Promise<Engine> {
  loaded ??= loadInstalledEngine().then((engine) => publicEngine(engine, (problem) => wordProblem(problem, 0)));
  return loaded;
}
