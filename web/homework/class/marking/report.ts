// A gradebook in words, for the page and the command alike.

import type { Base } from "../../../../wasm/engine/index.ts";
import { csvOf } from "../../../files/csv.ts";
import type { Words } from "../../../locales/list.ts";
import { isOnlyPrinting, wordVerdict } from "../../../locales/marking.ts";
import { countMistakes } from "../assignment.ts";
import type { Gradebook, Line, SetAside } from "./gradebook.ts";

export function noteOn({ outputs, notes }: Line, words: Words, base: Base): string {
  const faults = outputs
    .filter(({ verdict }) => !verdict.marking.accepted)
    .map(({ round, verdict }) =>
      words.homework.inMaze(round, words.join(...wordVerdict(verdict, base, words.check.marking))),
    );
  const said = notes.map(
    ({ file, problem }) => `${file ? `${file.split("/").pop()}: ` : ""}${words.problem(problem, base)}`,
  );
  return words.join(...faults, ...new Set(said));
}

/** The headings and the statuses are the same in every language, since programs read them. */
export function gradebookCsv({ lines, base }: Gradebook, words: Words): string {
  const headings = ["id", "name", "score", "status", "moves", "right_first_time", "mistakes", "file", "note"];
  const rows = lines.map((line) => {
    const { id, name, percent, status, receipt, outputs } = line;
    const { marked } = receipt ?? {};
    const files = [receipt ?? [], outputs].flat().map(({ file }) => file);
    const note = noteOn(line, words, base);
    return [
      id,
      name,
      percent,
      status,
      marked?.due,
      marked?.unaided,
      marked && countMistakes(marked),
      files.join("; "),
      note,
    ];
  });
  return csvOf([headings, ...rows]);
}

export function summaryOf({ lines, setAside }: Gradebook, words: Words): string {
  const marked = lines.filter(({ percent }) => percent !== undefined);
  const missing = lines.filter(({ status }) => status === "missing");
  const say = words.homework.mark;
  const nearMisses = lines
    .flatMap(({ outputs }) => outputs)
    .filter(({ verdict }) => !verdict.marking.accepted && isOnlyPrinting(verdict.marking.causes));
  return words.join(
    say.summary(marked.length, missing.length, setAside.length),
    nearMisses.length ? say.printedAnotherWay(nearMisses.length) : "",
  );
}

export function describeMistake({ verdict, students, times }: Gradebook["mistakes"][number], words: Words): string {
  const say = words.homework.mark;
  return `${say.mistakes[verdict]} (${say.madeBy(students, times)})`;
}

export function describeSetAside({ file, student, problem }: SetAside, words: Words): string {
  // A damaged receipt's ID may run on into whatever follows it.
  const whose = student && problem.code !== "duplicate" ? ` (${student.slice(0, 40)})` : "";
  return `${file}${whose}: ${words.problem(problem, 0)}`;
}
