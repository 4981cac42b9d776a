import { wordProblem } from "../../locales/en/problems.ts";
import {
  badOption,
  type Cell,
  type Maze,
  type ReadOptions,
  readText,
  unwrap,
  type WasmEngine,
} from "../engine/index.ts";
import { baseFlag, type Flags, languageFlag } from "./flags.ts";
import { complain, readFile } from "./io.ts";

export const mazeFlags = ["wall", "start", "exit", "base", "encoding"];

function cellFlag(flags: Flags, name: string): Cell | undefined {
  const value = flags[name];
  if (value === undefined) return undefined;
  const [, row, col] =
    /^\s*\(?(-?\d+)\s*,\s*(-?\d+)\)?\s*$/.exec(value.normalize("NFKC")) ?? badOption(`--${name}`, value, "ROW,COLUMN");
  return { row: Number(row) - baseFlag(flags), col: Number(col) - baseFlag(flags) };
}

function readOptions(flags: Flags): ReadOptions {
  return { wall: flags.wall, start: cellFlag(flags, "start"), exit: cellFlag(flags, "exit") };
}

/** Prints the warnings, and also gives them in English and 0-based, as JSON has them. */
export async function readMaze(
  engine: WasmEngine,
  file: string,
  flags: Flags,
): Promise<{ maze: Maze; warnings: string[] }> {
  const options = readOptions(flags);
  const reading = readText(engine, await readFile(engine, file, flags.encoding), options);
  for (const doubt of reading.warnings) complain("warning", languageFlag(flags).problem(doubt, baseFlag(flags)));
  return { maze: unwrap(reading.maze), warnings: reading.warnings.map((doubt) => wordProblem(doubt, 0)) };
}
