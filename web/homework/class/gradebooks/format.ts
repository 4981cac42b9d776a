import { type Problem, plainId, problemOf } from "../../../../wasm/engine/index.ts";
import type { Words } from "../../../locales/list.ts";
import type { Gradebook } from "../marking/gradebook.ts";
import type { Roster, Student } from "../roster/roster.ts";

export interface Marks {
  title: string;
  gradebook: Gradebook;
  words: Words;
}

/** A way to write a class's marks. */
export interface GradebookFormat {
  name: keyof Words["homework"]["mark"]["formats"];
  /** Refuses a roster that lacks what the format needs, before anything is marked. */
  writerFor(roster: Roster | undefined): (marks: Marks) => { csv: string; warnings: Problem[] };
}

const mostNamed = 50;

/** One unknown ID stops an import, and an empty cell wipes out a mark that the teacher gave by hand. */
export function importable({ lines }: Gradebook, roster: Roster): { scores: [Student, number][]; warnings: Problem[] } {
  const scores: [Student, number][] = [];
  const leftOut = { left_out_strangers: [] as string[], left_out_unsure: [] as string[] };
  for (const { id, name, percent, status } of lines) {
    const student = roster.students.get(plainId(id));
    if (!student) leftOut.left_out_strangers.push(id);
    else if (percent !== undefined) scores.push([student, percent]);
    else if (status === "unsure") leftOut.left_out_unsure.push(`${id} ${name}`.trim());
  }
  const warnings = Object.entries(leftOut)
    .filter(([, ids]) => ids.length)
    .map(([code, ids]) =>
      problemOf(
        code as keyof typeof leftOut,
        ids.slice(0, mostNamed).join(", ") + (ids.length > mostNamed ? " …" : ""),
      ),
    );
  return { scores, warnings };
}
