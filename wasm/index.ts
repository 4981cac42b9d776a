import type { Engine } from "./api.ts";
import { loadEngine } from "./engine.ts";

export type * from "./api.ts";
export { MazeError } from "./maze-error.ts";

/** Starts the WebAssembly module the first time, and gives the same engine after that. */
export const load: () => Promise<Engine> = loadEngine;
