import type { Accept, Question } from "../../../wasm/engine/index.ts";
import { marking } from "./marking.ts";

const accepts: Record<Accept, string> = {
  exact: "Exactly this search's",
  equivalent: "This search's, however printed",
  shortest: "Any shortest path",
  any: "Any legal path",
};

const questions: Record<Question, string> = {
  anything: "A path or a log",
  path: "A path",
  looks: "The looks",
  pushes: "The pushes",
  pops: "The pops",
  visited: "The visited cells",
  length: "A length",
  count: "A count of paths",
};

export const check = {
  marking,
  tab: "Check",
  title: "Check my program",
  label: "What your program printed",
  example: "Paste or drop all that your program printed: cells, a painted maze, directions or a log.",
  button: "Check",
  chooseFile: "File…",
  tooLongToShow: "This output is too long to show here.",
  working: "Checking…",
  accept: "Accept",
  accepts,
  question: "Read as",
  questions,
  read: (what: string): string => `Read ${what}.`,
  choose: (what: string): string => `Mark ${what}`,
  showParting: "Show where they part",
  use: (settings: string[]): string => `Use ${settings.join(", ")}`,
  numberingFrom: (base: number): string => `numbering from ${base}`,
  allowPrinting: "Accept any way of printing",
  readAsLog: "Read as the visited cells",
  maze: (rows: number, cols: number, start: string, exit: string | undefined): string =>
    `Check marks against the maze on show: ${rows} × ${cols}, from ${start} to ${exit ?? "any edge"}.`,
  search: (search: string, order: string): string => `The search is "${search}", in the order ${order}.`,
  openYours: "If your program has another maze, open its source file or paste its array.",
  drawYours: "If your program has another maze, draw that one first.",
  openMaze: "Open my maze",
  painted: "your marks",
  yours: "your walk",
  expected: "the search's path",
};
