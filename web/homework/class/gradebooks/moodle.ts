import { problemOf, refuse } from "../../../../wasm/engine/index.ts";
import { csvOf } from "../../../files/csv.ts";
import { type GradebookFormat, importable } from "./format.ts";

/** Moodle's importer lets the teacher say which column is which. */
export const moodle: GradebookFormat = {
  name: "moodle",
  writerFor(roster) {
    if (!roster) refuse("needs_roster");
    return ({ title, gradebook }) => {
      const { scores, warnings } = importable(gradebook, roster);
      const lacking = scores.filter(([{ cells }]) => !cells[roster.idColumn]);
      if (lacking.length) warnings.push(problemOf("left_out_no_id", lacking.map(([{ name }]) => name).join(", ")));
      const rows = scores
        .filter((score) => !lacking.includes(score))
        .map(([{ id, name }, score]) => [id.normalize("NFKC"), name, score]);
      const headings = [roster.header[roster.idColumn] || "ID number", "Name", title];
      return { csv: csvOf([headings, ...rows], { isForImport: true }), warnings };
    };
  },
};
