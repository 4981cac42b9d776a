import { type ProblemWording, problemWorder } from "../problems.ts";
import { withCommas } from "./count.ts";
import { figureProblems, onLine } from "./figure-problems.ts";
import { pictureProblems } from "./picture-problems.ts";
import { textProblems } from "./text-problems.ts";

const problems: ProblemWording = {
  ...figureProblems,
  ...textProblems,
  ...pictureProblems,
  link_damaged: () => "This link is damaged, and may have been cut short. Copy the whole of it again.",
  link_newer: ({ a }) => `This link is from a newer Mazewalk (format ${a}). Open it in an up-to-date copy.`,
  link_too_large: ({ a, b, c }) =>
    `A ${a} × ${b} maze is too big for a link, which holds ${c} cells. Keep it as a file.`,
  no_answer: () =>
    'No cells were found in the output. Give a path such as (1,1) (2,1), triples, or "Position: 1 1" lines.',
  answer_too_long: ({ a }) => `The output is too long to check. Use at most ${a} cells.`,
  over_budget: ({ a }) =>
    `The search stops at its budget of ${withCommas(a)} steps before it has the answer, so this output cannot be checked.`,
  no_practice_maze: () => "No maze with a dead end was found for this direction order. Allow more directions.",
};

export const wordProblem = problemWorder(problems, onLine);
