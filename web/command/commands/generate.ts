import {
  generateMaze,
  mazeFormats,
  mazeStyles,
  namesOf,
  type WasmEngine,
  writeMaze,
} from "../../../wasm/engine/index.ts";
import { choiceFlag, type Invocation, languageFlag, numberFlag } from "../flags.ts";
import { print } from "../io.ts";
import { exitStatus } from "../outcome.ts";

export const flagNames = ["rows", "cols", "style", "seed", "loops", "format"];

export async function run(engine: WasmEngine, { flags, files }: Invocation): Promise<number> {
  if (files.length > 0) throw new Error(languageFlag(flags).command.generateTakes);
  const format = choiceFlag(flags, "format", namesOf(mazeFormats(engine)));
  const rows = numberFlag(flags, "rows", 1) ?? 15;
  const maze = generateMaze(engine, {
    rows,
    cols: numberFlag(flags, "cols", 1) ?? rows,
    style: choiceFlag(flags, "style", mazeStyles(engine)),
    seed: numberFlag(flags, "seed", 0),
    loops: numberFlag(flags, "loops", 0),
  });
  await print(writeMaze(engine, maze, format));
  return exitStatus.yes;
}
