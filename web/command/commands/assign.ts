import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { WasmEngine } from "../../../wasm/engine/index.ts";
import { Assignment } from "../../homework/class/assignment.ts";
import { assignmentPage } from "../../homework/class/packages/html-file.ts";
import { scormPackage } from "../../homework/class/packages/scorm.ts";
import { assignmentJson } from "../../homework/class/read-assignment.ts";
import { baseFlag, choiceFlag, type Invocation, languageFlag, numberFlag, walkOptions } from "../flags.ts";
import { print } from "../io.ts";
import { exitStatus } from "../outcome.ts";

export const flagNames = [
  "title",
  "mazes",
  "seed",
  "rows",
  "cols",
  "search",
  "order",
  "goal",
  "base",
  "format",
  "output",
];

/** The page is built beside the command. */
function pageScripts(): string[] {
  const page = readFileSync(join(dirname(realpathSync(process.argv[1])), "index.html"), "utf8");
  return [...page.matchAll(/<script data-mazewalk>(.*?)<\/script>/gs)].map(([, script]) => script);
}

const formats = {
  json: assignmentJson,
  html: (assignment: Assignment): string => assignmentPage(assignment, pageScripts()),
  scorm: (assignment: Assignment): Uint8Array => scormPackage(assignment, pageScripts()),
};

export async function run(engine: WasmEngine, { flags, files }: Invocation): Promise<number> {
  const say = languageFlag(flags).command;
  if (files.length > 0 || flags.title === undefined) throw new Error(say.assignTakes);
  const format = choiceFlag(flags, "format", Object.keys(formats) as (keyof typeof formats)[]);
  if (format === "scorm" && !flags.output && process.stdout.isTTY) throw new Error(say.zipNeedsOutput);
  const { search, order, goal } = walkOptions(engine, flags);
  const assignment = Assignment.set(engine, {
    title: flags.title,
    seed: numberFlag(flags, "seed", 0),
    mazes: numberFlag(flags, "mazes", 1),
    rows: numberFlag(flags, "rows", 1),
    cols: numberFlag(flags, "cols", 1),
    search,
    order: order && [...order],
    goal,
    base: baseFlag(flags),
  });
  const content = formats[format](assignment);
  if (flags.output) writeFileSync(flags.output, content);
  else await print(content);
  return exitStatus.yes;
}
