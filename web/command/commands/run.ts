import { type WasmEngine, whole, writeMaze } from "../../../wasm/engine/index.ts";
import type { Words } from "../../locales/list.ts";
import { type Examined, examine, type Run, verdictOf } from "../../programs/examine.ts";
import { mazeAsSource } from "../../programs/maze-as-source.ts";
import { mostOtherMazes, type Others, tryOtherMazes, usualOtherMazes } from "../../programs/other-mazes.ts";
import { wordExamined, wordMatch, wordObstacle, wordOthers, wordRun } from "../../programs/wording.ts";
import { choiceFlag, type Invocation, languageFlag, numberFlag } from "../flags.ts";
import { print, printable } from "../io.ts";
import { mazeFlags, readMaze } from "../maze-file.ts";
import { exitStatus } from "../outcome.ts";
import { readProgram } from "../program-files.ts";
import { startSandbox } from "../sandbox.ts";

export const flagNames = [...mazeFlags, "input", "maze", "mazes", "format"];

const statuses = { right: exitStatus.yes, wrong: exitStatus.no, unsure: exitStatus.badInput };

function sentencesOf(examined: Examined, others: Others | undefined, words: Words): string[] {
  const { program, run } = examined;
  if (others?.counterExample) return [wordOthers(others, words), ...wordRun(program, others.counterExample, words)];
  return [...wordExamined(examined, words), run ? wordMatch(run, words) : "", others ? wordOthers(others, words) : ""];
}

function faultOf({ program, errors }: Examined, shown: Run | undefined): object {
  const finding = shown?.recording.summary.finding;
  const { file, line } = finding ?? errors[0];
  const [kind, cell, step] = [finding?.kind ?? "compile", finding?.cell ?? null, finding?.step ?? 0];
  return { kind, file: program.files[file]?.name ?? null, line, cell, step };
}

export async function run(engine: WasmEngine, { flags, files }: Invocation): Promise<number> {
  const words = languageFlag(flags);
  if (files.length === 0) throw new Error(words.command.runTakes);
  const asJson = choiceFlag(flags, "format", ["text", "json"]) === "json";
  const count = whole("--mazes", numberFlag(flags, "mazes", 0) ?? usualOtherMazes, 0, mostOtherMazes);
  const maze = flags.maze === undefined ? undefined : (await readMaze(engine, flags.maze, flags)).maze;
  const program = await readProgram(engine, files, flags);
  if (typeof program === "string") throw new Error(wordObstacle(program, words));

  const sandbox = await startSandbox(program.language);
  try {
    const examined = await examine(engine, sandbox, program, { maze });
    const own = examined.run;
    const triesOthers = own && count > 0 && verdictOf(examined) === "right";
    const others = triesOthers ? await tryOtherMazes(sandbox, program, own, { count }) : undefined;
    const counter = others?.counterExample;
    const counterMaze = counter?.recording.summary.maze;
    const verdict = counter ? "wrong" : verdictOf(examined);
    const sentences = sentencesOf(examined, others, words).filter(Boolean);
    const drawn = (one = own?.recording.summary.maze): string | null => (one ? writeMaze(engine, one) : null);
    if (asJson) {
      const result = {
        verdict,
        message: words.join(...sentences),
        fault: verdict === "wrong" ? faultOf(examined, counter ?? own) : null,
        container: own?.recording.summary.roles.use ?? null,
        maze: drawn(),
        steps: own?.recording.steps().map(({ kind, row, col, line }) => ({ kind, row, col, line })) ?? [],
        output: own?.trace.output ?? "",
        counterExample: counterMaze ? drawn(counterMaze) : null,
      };
      await print(`${JSON.stringify(result)}\n`);
    } else {
      const lines = [words.findings.verdicts[verdict], ...sentences];
      const pictures = [drawn(counterMaze), counter && `${words.command.toPaste}\n${mazeAsSource(program, counter)}`];
      const text = [`${lines.map(printable).join("\n")}\n`, ...pictures.filter(Boolean)].join("\n");
      await print(text.split("\n").map(printable).join("\n"));
    }
    return statuses[verdict];
  } finally {
    sandbox.close();
  }
}
