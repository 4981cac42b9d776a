// Programming homework: what a student's program printed, checked on that student's maze.
import {
  type CheckOptions,
  checkOutput,
  type Judgement,
  type Problem,
  problemOf,
} from "../../../../wasm/engine/index.ts";
import type { Assignment } from "../assignment.ts";
import type { Roster } from "../roster/roster.ts";
import { ownersOf } from "./owner.ts";

export type OutputOptions = Pick<CheckOptions, "accept" | "as" | "base">;

export interface Output {
  file: string;
  text: string;
  round: number;
  verdict: Judgement;
}

/** `student` is left out where the name is not known to be a student's. */
export type OutputResult = { student: string; output: Output } | { student?: string; problem: Problem };

export function markOutput(
  assignment: Assignment,
  { file, text }: Pick<Output, "file" | "text">,
  roster: Roster | undefined,
  options: OutputOptions,
): OutputResult {
  const { search, order, goal, base, mazes } = assignment.settings;
  const asked = { ...options, search, order, goal, base: options.base ?? base };
  const owners = ownersOf(file, mazes, roster);
  const tried: { student: string; output?: Output; problem?: Problem }[] = [];
  // Mazes differ so much that an output which is accepted on one was made for it, whatever its name says.
  // That does not hold for a mere number.
  const isNumber = options.as === "length" || options.as === "count";
  for (const { student, round: named } of owners) {
    for (const round of new Set(named ? [named, ...(isNumber ? [] : assignment.rounds)] : assignment.rounds)) {
      const { value: verdict, problem } = checkOutput(
        assignment.engine,
        assignment.maze(student, round),
        text,
        asked,
      ).verdict;
      const output = verdict && { file, text, round, verdict };
      if (output?.verdict.marking.accepted) return { student, output };
      tried.push({ student, output, problem });
    }
  }
  const [{ student, output, problem } = { student: "" }] = tried;
  const isListed = roster?.students.has(student);
  if (!student || tried.every((each) => each.problem?.code === "no_answer")) {
    const isStudent = roster ? isListed : /^[\dA-Z]*\d{3}[\dA-Z]*$/.test(student);
    return { student: isStudent ? student : undefined, problem: problemOf("nothing_handed_in") };
  }
  // On a maze that is not its own, a right answer would look wrong.
  const isStranger = roster ? !isListed : /[^\p{L}\p{N}]/u.test(student) && output?.verdict.marking.illegal;
  if (isStranger) return { problem: problemOf("whose_output", student) };
  if (mazes > 1 && !owners[0].round) return { student, problem: problemOf("which_maze", student) };
  return output ? { student, output } : { student, problem: problem as Problem };
}
