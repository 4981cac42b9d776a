// The engine that programs call, made of the features.
import type { Engine } from "./api.ts";
import { present } from "./boundary/arguments.ts";
import { Refusal, unwrap } from "./boundary/refusal.ts";
import { checkOutput } from "./features/check.ts";
import { generateMaze } from "./features/generate.ts";
import { exercise } from "./features/homework.ts";
import { similarMaze, startPractice } from "./features/practice.ts";
import { readText } from "./features/read.ts";
import { startWalk } from "./features/walk.ts";
import type { Problem } from "./types.ts";
import type { WasmEngine } from "./wasm-engine.ts";

/**
 * `word` makes the message of each error and warning.
 * `internal` is for this project's tests and benchmark, and may change in any release.
 */
export function publicEngine(
  engine: WasmEngine,
  word: (problem: Problem) => string,
): Engine & { internal: WasmEngine } {
  Refusal.word = word;
  return {
    read(text, options) {
      const { maze, warnings } = readText(engine, text, options);
      return {
        maze: unwrap(maze),
        warnings: warnings.map((doubt) => ({ code: doubt.code, line: doubt.line, message: word(doubt) })),
      };
    },
    walk: (maze, options) => startWalk(engine, maze, options),
    generate: (options) => generateMaze(engine, options),
    practice: (maze, options) => startPractice(engine, maze, options),
    similar(maze, options = {}) {
      // A search among the options must not change what a released seed gives.
      const { order, seed = 1 } = present("options", options, "order, seed");
      return similarMaze(engine, maze, { order }, seed);
    },
    exercise: (options) => exercise(engine, options),
    check: (maze, output, options) => unwrap(checkOutput(engine, maze, output, options).verdict).marking,
    internal: engine,
  };
}
