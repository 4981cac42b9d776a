import { writeFileSync } from "node:fs";
import { finish, type WasmEngine } from "../../../wasm/engine/index.ts";
import { type Gradebook, markClass } from "../../homework/class/marking/gradebook.ts";
import { describeMistake, describeSetAside, gradebookCsv, summaryOf } from "../../homework/class/marking/report.ts";
import { unpack } from "../../homework/class/marking/unpack.ts";
import { baseFlag, type Flags, type Invocation, languageFlag } from "../flags.ts";
import { assignmentNamed, readHandedIn, rosterFlags, rosterNamed } from "../homework-files.ts";
import { checkedEncoding, complain, print } from "../io.ts";
import { exitStatus } from "../outcome.ts";
import { checkOptions } from "./check.ts";

export const flagNames = ["roster", "accept", "as", "base", "output", ...rosterFlags];

const mostMistakesNamed = 3;

function tellAbout(gradebook: Gradebook, flags: Flags): void {
  const words = languageFlag(flags);
  for (const aside of gradebook.setAside) complain("warning", describeSetAside(aside, words));
  complain("note", summaryOf(gradebook, words));
  const commonest = gradebook.mistakes.slice(0, mostMistakesNamed).map((mistake) => describeMistake(mistake, words));
  if (commonest.length) complain("note", `${words.homework.mark.commonest}: ${commonest.join("; ")}`);
}

export async function run(engine: WasmEngine, { flags, files: [name, ...files] }: Invocation): Promise<number> {
  const words = languageFlag(flags);
  if (files.length === 0) throw new Error(words.command.markTakes);
  const { accept, as } = checkOptions(engine, flags);
  const base = flags.base === undefined ? undefined : baseFlag(flags);
  const assignment = await assignmentNamed(engine, name, flags);
  const roster = flags.roster === undefined ? undefined : await rosterNamed(engine, flags.roster, flags);
  const submissions = unpack(readHandedIn(files), checkedEncoding(flags.encoding));
  const gradebook = finish(markClass(assignment, submissions, { roster, accept, as, base }));

  const csv = gradebookCsv(gradebook, words);
  if (flags.output) writeFileSync(flags.output, csv);
  else await print(csv);
  tellAbout(gradebook, flags);
  return exitStatus.yes;
}
