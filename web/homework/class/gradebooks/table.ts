import { csvOf } from "../../../files/csv.ts";
import { countMistakes } from "../assignment.ts";
import { noteOn } from "../marking/report.ts";
import type { GradebookFormat } from "./format.ts";

/** The headings and the statuses are the same in every language, since programs read them. */
const headings = ["id", "name", "score", "status", "moves", "right_first_time", "mistakes", "file", "note"];

/** Every student, with all that is known of them. */
export const table: GradebookFormat = {
  name: "csv",
  writerFor:
    () =>
    ({ gradebook: { lines, base }, words }) => {
      const rows = lines.map((line) => {
        const { id, name, percent, status, receipt, outputs } = line;
        const { marked } = receipt ?? {};
        const files = new Set([receipt?.place ?? [], outputs.map(({ file }) => file.name)].flat());
        const moves = [marked?.due, marked?.unaided, marked && countMistakes(marked)];
        return [id, name, percent, status, ...moves, [...files].join("; "), noteOn(line, words, base)];
      });
      return { csv: csvOf([headings, ...rows]), warnings: [] };
    },
};
