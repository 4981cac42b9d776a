import type { Maze } from "../api.ts";
import type { FullEngine } from "../engine.ts";
import { wordMarking } from "../messages/marking.ts";
import { wordProblem } from "../messages/problems.ts";
import { Refusal, unwrap } from "../refusal.ts";
import type { Base } from "../types.ts";
import {
  baseFlag,
  choiceFlag,
  type Flags,
  type Invocation,
  numberFlag,
  readOptions,
  solvingFlags,
  walkOptions,
} from "./flags.ts";
import { complain, print, printable, readText } from "./io.ts";

export const exitStatus = { yes: 0, no: 1, badInput: 2 } as const;

export function wordError(error: unknown, base: Base): string {
  if (error instanceof Refusal) return wordProblem(error.problem, base);
  return error instanceof Error ? error.message : String(error);
}

async function readMaze(engine: FullEngine, file: string, flags: Flags): Promise<{ maze: Maze; warnings: string[] }> {
  const options = readOptions(flags);
  const reading = engine.examine(await readText(engine, file), options);
  for (const doubt of reading.warnings) complain("warning", wordProblem(doubt, baseFlag(flags)));
  return { maze: unwrap(reading.maze), warnings: reading.warnings.map((doubt) => wordProblem(doubt, 0)) };
}

async function solve(engine: FullEngine, { flags, files }: Invocation): Promise<number> {
  if (files.length > 1) throw new Error("solve takes one file.");
  const format = choiceFlag(flags, "format", engine.constants.formats);
  const options = { ...walkOptions(engine, flags), format, base: baseFlag(flags) };
  const { maze, warnings } = await readMaze(engine, files[0] ?? "-", flags);

  const report = engine.report(maze, { ...options, warnings });
  let piece = report.next();
  for (; !piece.done; piece = report.next()) {
    if (piece.value && !(await print(piece.value))) return exitStatus.yes;
  }
  if (piece.value.hitLimit) {
    const budget = options.budget ?? engine.constants.defaultBudget;
    complain(
      "warning",
      `Stopped at the budget of ${budget} steps, so the list of paths is incomplete. Raise it with --budget.`,
    );
  }
  return piece.value.found ? exitStatus.yes : exitStatus.no;
}

async function check(engine: FullEngine, { flags, files: [mazeFile, ...outputs] }: Invocation): Promise<number> {
  if (outputs.length === 0) throw new Error("check takes a maze and at least one output to mark.");
  const asJson = choiceFlag(flags, "format", ["text", "json"]) === "json";
  const options = { ...walkOptions(engine, flags), base: baseFlag(flags) };
  const { maze } = await readMaze(engine, mazeFile, flags);

  let status: number = exitStatus.yes;
  for (const file of outputs) {
    try {
      const marking = engine.check(maze, await readText(engine, file), options);
      const message = wordMarking(marking, options.base).join(" ");
      await print(`${asJson ? JSON.stringify({ file, ...marking, message }) : printable(`${file}: ${message}`)}\n`);
      if (marking.outcome !== "match") status = Math.max(status, exitStatus.no);
    } catch (error) {
      // One student's bad file must not stop the marking of the rest.
      complain("error", `${file}: ${wordError(error, options.base)}`);
      status = exitStatus.badInput;
    }
  }
  return status;
}

async function generate(engine: FullEngine, { flags, files }: Invocation): Promise<number> {
  if (files.length > 0) throw new Error("generate takes no file. It writes to standard output.");
  const form = choiceFlag(flags, "format", ["text", "array"]);
  const rows = numberFlag(flags, "rows") ?? 15;
  const maze = engine.generate({
    rows,
    cols: numberFlag(flags, "cols") ?? rows,
    style: choiceFlag(flags, "style", engine.constants.styles),
    seed: numberFlag(flags, "seed"),
    loops: numberFlag(flags, "loops"),
  });
  await print(engine.writeMaze(maze, form));
  return exitStatus.yes;
}

export const commands = new Map([
  ["solve", { run: solve, flags: solvingFlags }],
  ["check", { run: check, flags: solvingFlags }],
  ["generate", { run: generate, flags: ["rows", "cols", "style", "seed", "loops", "format"] }],
]);
