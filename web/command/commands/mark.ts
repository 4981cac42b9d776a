import { writeFileSync } from "node:fs";
import { finish, namesOf, type WasmEngine } from "../../../wasm/engine/index.ts";
import { gradebookFormats } from "../../homework/class/gradebooks/list.ts";
import type { Gradebook } from "../../homework/class/marking/gradebook.ts";
import { markClass } from "../../homework/class/marking/mark-class.ts";
import { countNearMisses, describeMistake, describeSetAside, summaryOf } from "../../homework/class/marking/report.ts";
import { type Submission, unpack } from "../../homework/class/marking/unpack.ts";
import { baseFlag, choiceFlag, type Flags, type Invocation, languageFlag } from "../flags.ts";
import { assignmentNamed, handedIn, naming, rosterFlags, rosterNamed } from "../homework-files.ts";
import { checkedEncoding, complain, print } from "../io.ts";
import { exitStatus } from "../outcome.ts";
import { checkOptions } from "./check.ts";

export const flagNames = ["roster", "accept", "as", "base", "format", "output", ...rosterFlags];

const mostMistakesNamed = 3;

function tellAbout(gradebook: Gradebook, flags: Flags): void {
  const words = languageFlag(flags);
  for (const aside of gradebook.setAside) complain("warning", describeSetAside(aside, words));
  complain("note", summaryOf(gradebook, words));
  const nearMisses = countNearMisses(gradebook);
  if (nearMisses) complain("note", words.command.printedAnotherWay(nearMisses));
  const commonest = gradebook.mistakes.slice(0, mostMistakesNamed).map((mistake) => describeMistake(mistake, words));
  if (commonest.length) complain("note", `${words.homework.mark.commonest}: ${commonest.join("; ")}`);
}

export async function run(engine: WasmEngine, { flags, files: [name, ...files] }: Invocation): Promise<number> {
  const words = languageFlag(flags);
  if (files.length === 0) throw new Error(words.command.markTakes);
  const { accept, as } = checkOptions(engine, flags);
  const options = { accept: flags.accept ? accept : undefined, as, base: flags.base ? baseFlag(flags) : undefined };
  const formats = namesOf(gradebookFormats);
  const format = gradebookFormats[formats.indexOf(choiceFlag(flags, "format", formats))];
  const assignment = await assignmentNamed(engine, name, flags);
  const roster = flags.roster === undefined ? undefined : await rosterNamed(engine, flags.roster, flags);
  const write = await naming(flags.roster ?? "--roster", flags, () => format.writerFor(roster));

  const submissions: Submission[] = [];
  for await (const submission of unpack(await handedIn(files), checkedEncoding(flags.encoding)))
    submissions.push(submission);
  const gradebook = await naming(files[0], flags, () =>
    finish(markClass(assignment, submissions, { ...options, roster })),
  );

  const { csv, warnings } = write({ title: assignment.settings.title, gradebook, words });
  if (flags.output) writeFileSync(flags.output, csv);
  else await print(csv);
  tellAbout(gradebook, flags);
  for (const warning of warnings) complain("warning", words.problem(warning, 0));
  return exitStatus.yes;
}
