// For programming homework: the files to hand out, and the answers to keep.
import { answerFormats, mazeFormats, report, writeMaze } from "../../../../wasm/engine/index.ts";
import { csvOf } from "../../../files/csv.ts";
import { fileNameFor } from "../../../files/text.ts";
import type { Assignment } from "../assignment.ts";
import type { Roster } from "../roster/roster.ts";

const extensionOf = (fileName = ""): string => fileName.slice(fileName.lastIndexOf("."));

/** Yields each file's path and text. `format` is that of the answers. */
export function* keyFiles(assignment: Assignment, roster: Roster, format?: string): Generator<[string, string]> {
  const { engine, settings } = assignment;
  const answers = answerFormats(engine).find(({ name }) => name === (format ?? name));
  const forms = mazeFormats(engine);
  const index: (string | number)[][] = [["number", "id", "name", "files"]];
  for (const [student, { id, name }] of roster.students) {
    const stem = fileNameFor(id);
    index.push([index.length, id, name, `${stem}-*`]);
    for (const round of assignment.rounds) {
      const maze = assignment.maze(student, round);
      for (const form of forms)
        yield [`mazes/${stem}-${round}${extensionOf(form.fileName)}`, writeMaze(engine, maze, form.name)];
      const answer = report(engine, maze, { ...settings, format: format ?? answers?.name ?? "" });
      yield [`answers/${stem}-${round}${extensionOf(answers?.fileName)}`, [...answer].join("")];
    }
  }
  yield ["students.csv", csvOf(index)];
}
