import {
  answerFormats,
  type Maze,
  namesOf,
  report,
  startWalk,
  type WalkOptions,
  type WasmEngine,
} from "../../../wasm/engine/index.ts";
import { baseFlag, choiceFlag, type Invocation, languageFlag, walkFlags, walkOptions } from "../flags.ts";
import { complain, print } from "../io.ts";
import { mazeFlags, readMaze } from "../maze-file.ts";
import { exitStatus } from "../outcome.ts";

export const flagNames = [...mazeFlags, ...walkFlags, "format"];

const stepsBetweenLooksForAPath = 100_000;

/** Stops soon after the first path, where the search for all paths would go on to the end of its budget. */
function findsAPath(engine: WasmEngine, maze: Maze, options: WalkOptions): boolean {
  const walk = startWalk(engine, maze, options);
  while (!walk.stats().paths && !walk.status().finished) walk.seek(walk.position + stepsBetweenLooksForAPath);
  const { paths } = walk.stats();
  walk.dispose();
  return paths > 0;
}

export async function run(engine: WasmEngine, { flags, files }: Invocation): Promise<number> {
  if (files.length > 1) throw new Error(languageFlag(flags).command.solveTakes);
  const format = choiceFlag(flags, "format", namesOf(answerFormats(engine)));
  const options = { ...walkOptions(engine, flags), format, base: baseFlag(flags) };
  const { maze, warnings } = await readMaze(engine, files[0] ?? "-", flags);

  const pieces = report(engine, maze, { ...options, warnings });
  let piece = pieces.next();
  for (; !piece.done; piece = pieces.next()) {
    // A reader such as `head` may leave early, and the status must still say whether there is a path.
    if (piece.value && !(await print(piece.value)))
      return findsAPath(engine, maze, options) ? exitStatus.yes : exitStatus.no;
  }
  if (piece.value.hitLimit) {
    const budget = options.budget ?? engine.constants.defaultBudget;
    complain("warning", languageFlag(flags).command.stoppedAtBudget(budget));
  }
  return piece.value.found ? exitStatus.yes : exitStatus.no;
}
