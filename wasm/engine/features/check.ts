import type { CheckOptions, Maze } from "../api.ts";
import { choice, whole } from "../boundary/arguments.ts";
import { unwrap } from "../boundary/refusal.ts";
import type { Accept, Checked, Question } from "../check-types.ts";
import type { WasmEngine } from "../wasm-engine.ts";

/** In each list the first is the default. */
export function checkChoices(engine: WasmEngine): { accepts: Accept[]; questions: Question[] } {
  return engine.wasm.checkChoices();
}

/** Throws for bad options. An output that cannot be marked is a problem in the result. */
export function checkOutput(engine: WasmEngine, maze: Maze, output: string, options: CheckOptions = {}): Checked {
  const walk = engine.coreOptions(options);
  const { accepts, questions } = checkChoices(engine);
  const { base = 0, accept = accepts[0], as, noPath = "", answer } = options;
  const settled = {
    ...walk,
    base: whole("base", base ?? 0, 0, 1),
    accept: choice("accept", accept, accepts),
    question: as === undefined ? 0 : 1 + choice<Question>("as", as, questions.slice(1)),
    noPath: engine.utf8(noPath, "noPath"),
    answer: answer === undefined ? 0 : whole("answer", answer, 1, 2 ** 31 - 1),
  };
  return unwrap(engine.wasm.check(engine.checkedMaze(maze), settled, engine.utf8(output, "output")));
}
