import { problemOf, refuse } from "../../../../wasm/engine/index.ts";
import { csvOf } from "../../../files/csv.ts";
import { type GradebookFormat, importable } from "./format.ts";

/** The importer wants these first, and in this order. */
const headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
const pointsLabel = "Points Possible";

export const canvas: GradebookFormat = {
  name: "canvas",
  writerFor(roster) {
    // Canvas leaves the SIS columns out for a teacher who may not see them, and can split the name in two.
    const has = (heading: string): unknown => roster?.header.includes(heading);
    if (!roster || !has("ID") || !has("Section") || !(has("Student") || has("LastName"))) refuse("needs_canvas_roster");
    const { header, passedOver } = roster;
    return ({ title, gradebook }) => {
      const { scores, warnings } = importable(gradebook, roster);
      // An assignment that Canvas has already is headed "Title (its number)", and has points of its own.
      const column = header.findIndex((heading) => /^(.*) \(\d+\)$/.exec(heading)?.[1] === title);
      const points = Number(passedOver.find(([label]) => label === pointsLabel)?.[column]?.replace(",", ".")) || 100;
      if (points !== 100) warnings.push(problemOf("scaled_to_points", String(points)));
      const rows = scores.map(([{ name, cells }, score]) => [
        name,
        ...headings.slice(1).map((heading) => cells[header.indexOf(heading)]),
        Math.round(score * points) / 100,
      ]);
      const top = [
        [...headings, header[column] ?? title],
        [pointsLabel, "", "", "", "", points],
      ];
      return { csv: csvOf([...top, ...rows], { isForImport: true }), warnings };
    };
  },
};
