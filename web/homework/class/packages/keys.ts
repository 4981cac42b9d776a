// For programming homework: the files to hand out, and the answers to keep.
import { answerFormats, mazeFormats, report, writeMaze } from "../../../../wasm/engine/index.ts";
import { csvOf } from "../../../files/csv.ts";
import type { Words } from "../../../locales/list.ts";
import type { Assignment } from "../assignment.ts";
import { fileStemFor } from "../file-stem.ts";
import { assignmentFileName, assignmentJson } from "../read-assignment.ts";
import type { Roster } from "../roster/roster.ts";

const extensionOf = (fileName = ""): string => fileName.slice(fileName.lastIndexOf("."));

/** All that a program's author must know for their output to be the one that is marked right. */
function taskText({ settings }: Assignment, words: Words): string {
  const { title, search, order, goal, base, mazes } = settings;
  const [name, rule] = words.searches[search];
  const directions = order.map((direction) => words.directions[direction]);
  const paragraphs = words.homework.handOut.task({ name, rule, directions, isAnyEdge: goal === "edge", base, mazes });
  // Notepad knows UTF-8 by its byte order mark.
  return `\uFEFF${[title, ...paragraphs].join("\r\n\r\n")}\r\n`;
}

/** Yields each file's path and text. `format` is that of the answers. */
export function* keyFiles(
  assignment: Assignment,
  roster: Roster,
  words: Words,
  format?: string,
): Generator<[string, string]> {
  const { engine, settings } = assignment;
  const answers = answerFormats(engine).find(({ name }) => name === (format ?? name));
  const forms = mazeFormats(engine);
  const index: (string | number)[][] = [["number", "id", "name", "files"]];
  for (const [student, { id, name }] of roster.students) {
    const stem = fileStemFor(engine, id);
    index.push([index.length, id, name, `${stem}-*`]);
    for (const round of assignment.rounds) {
      const maze = assignment.maze(student, round);
      for (const form of forms)
        yield [
          `mazes/${stem}-${round}${extensionOf(form.fileName)}`,
          writeMaze(engine, maze, form.name, settings.base),
        ];
      const answer = report(engine, maze, { ...settings, format: format ?? answers?.name ?? "" });
      yield [`answers/${stem}-${round}${extensionOf(answers?.fileName)}`, [...answer].join("")];
    }
  }
  yield ["students.csv", csvOf(index)];
  yield ["README.txt", taskText(assignment, words)];
  yield [assignmentFileName, assignmentJson(assignment)];
}
