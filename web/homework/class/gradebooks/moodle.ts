import { refuse } from "../../../../wasm/engine/index.ts";
import { csvOf } from "../../../files/csv.ts";
import { type GradebookFormat, importable } from "./format.ts";

/** Moodle's importer lets the teacher say which column is which. */
export const moodle: GradebookFormat = {
  name: "moodle",
  writerFor(roster) {
    if (!roster) refuse("needs_roster");
    return ({ title, gradebook }) => {
      const { scores, warnings } = importable(gradebook, roster);
      const rows = scores.map(([{ id, name }, score]) => [id.normalize("NFKC"), name, score]);
      const headings = [roster.header[roster.idColumn] || "ID number", "Name", title];
      return { csv: csvOf([headings, ...rows], { isForImport: true }), warnings };
    };
  },
};
