import {
  type Base,
  badOption,
  type Cell,
  type Maze,
  type Reading,
  type ReadOptions,
  readText,
  unwrap,
  type WasmEngine,
} from "../../wasm/engine/index.ts";
import { languages, type Words } from "../locales/list.ts";
import { baseFlag, type Flags, languageFlag, numberFlag } from "./flags.ts";
import { complain, readFile } from "./io.ts";

export const mazeFlags = ["wall", "start", "exit", "grid", "base", "encoding"];

function cellFlag(flags: Flags, name: string): Cell | undefined {
  const value = flags[name];
  if (value === undefined) return undefined;
  const [, row, col] =
    /^\s*\(?(-?\d+)\s*,\s*(-?\d+)\)?\s*$/.exec(value.normalize("NFKC")) ?? badOption(`--${name}`, value, "ROW,COLUMN");
  return { row: Number(row) - baseFlag(flags), col: Number(col) - baseFlag(flags) };
}

function readOptions(flags: Flags): ReadOptions {
  const grid = numberFlag(flags, "grid", 1);
  return { wall: flags.wall, start: cellFlag(flags, "start"), exit: cellFlag(flags, "exit"), grid };
}

/** Double quotes work in every shell, except around the few characters that some expand within them. */
function quoted(value: string): string {
  if (/^\w[\w,]*$|^-\d[\w,-]*$/.test(value)) return value;
  return /["$`\\!]/.test(value) ? `'${value.replaceAll("'", "'\\''")}'` : `"${value}"`;
}

function asFlags({ grid, wall, start, exit }: ReadOptions, base: Base): string {
  const cell = ({ row, col }: Cell): string => `${row + base},${col + base}`;
  const walls = wall && [wall].flat().join();
  const flags = [
    grid && `--grid ${grid}`,
    // A value that begins with a dash would be taken for a flag.
    walls && `--wall${/^-\D/.test(walls) ? "=" : " "}${quoted(walls)}`,
    start && `--start ${cell(start)}`,
    exit && `--exit ${cell(exit)}`,
  ];
  return flags.filter(Boolean).join(" ");
}

function remedies(doubt: Reading["warnings"][number], words: Words, base: Base): string {
  return doubt.remedies?.length ? words.open.tryFlags(doubt.remedies.map((remedy) => asFlags(remedy, base))) : "";
}

/** Prints the warnings, and also gives them in English and 0-based, as JSON has them. */
export async function readMaze(
  engine: WasmEngine,
  file: string,
  flags: Flags,
): Promise<{ maze: Maze; warnings: string[] }> {
  const options = readOptions(flags);
  const reading = readText(engine, await readFile(engine, file, flags.encoding), options);
  const [words, base] = [languageFlag(flags), baseFlag(flags)];
  for (const doubt of reading.warnings) complain("warning", words.problem(doubt, base) + remedies(doubt, words, base));
  const { problem } = reading.maze;
  if (problem?.code === "bad_encoding") throw new Error(words.problem(problem, base) + words.open.tryEncoding);
  const [english] = languages;
  const warnings = reading.warnings.map((doubt) => english.problem(doubt, 0) + remedies(doubt, english, base));
  return { maze: unwrap(reading.maze), warnings };
}
