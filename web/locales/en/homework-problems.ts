import type { ProblemWording } from "../problems.ts";
import { withCommas } from "./count.ts";

export const homeworkProblems = {
  exercise_sides: ({ a, b }) => `A student's maze has from ${a} to ${b} cells a side.`,
  exercise_size: ({ a, b, c }) =>
    `At ${a} × ${b} there are too few fair mazes to give each student their own. Use more rows and columns, such as ${c} × ${c}.`,
  exercise_order: () =>
    "With these directions there are too few fair mazes for this search. Use E, S, W and N, in any order.",
  bad_student: ({ a }) => `A student's ID has from 1 to ${a} characters.`,
  bad_title: ({ a }) => `A title has from 1 to ${a} characters.`,
  too_many_moves: ({ a, b }) =>
    `That is about ${withCommas(a)} moves for each student, and the limit is ${withCommas(b)}. Use fewer or smaller mazes.`,
  assignment_damaged: () =>
    "This is not a whole assignment. Its link may have been cut short or changed: copy all of it again.",
  assignment_newer: ({ a }) => `This assignment is from a newer Mazewalk (format ${a}). Open it in an up-to-date copy.`,
  receipt_damaged: () => "A receipt is damaged: it was cut short or changed. Ask for it to be copied again.",
  receipt_newer: ({ a }) => `A receipt is from a newer Mazewalk (format ${a}).`,
  receipt_foreign: ({ text }) => `A receipt is for another assignment (${text}).`,
  roster_empty: () => "The roster has no student in it.",
  roster_rounded: ({ text }) =>
    `A spreadsheet has rounded the ID ${text}. Format the ID column as text, enter the IDs again and save it.`,
  roster_spreadsheet: () => "This roster is a spreadsheet's own file. Save it as CSV UTF-8, or copy its cells.",
  roster_encoding: () => "The roster is not in this encoding. Save it as CSV UTF-8, or name the encoding that it has.",
  roster_no_column: ({ text }) => `The roster has no column "${text}".`,
  roster_no_id: ({ text }) => `"${text}" has no ID, and is passed over.`,
  roster_twice: ({ text }) => `${text} is on the roster twice, and counts once.`,
  roster_counts_rows: () =>
    "The IDs run 1, 2, 3 and so on, as row numbers do. If they are not the students' IDs, choose another column.",
  roster_quote: () => "A quotation mark is never closed, which hides the rows after it.",
  too_many_students: ({ a }) => `A roster has at most ${withCommas(a)} students.`,
  too_many_files: ({ a }) => `At most ${withCommas(a)} files can be marked at once.`,
  files_too_large: ({ a }) => `At most ${a} MB can be marked at once, counting what a zip unpacks to.`,
  bad_zip: () => "This zip cannot be opened: it is damaged, has a password, or lies too deep in other zips.",
  nothing_handed_in: () => "No receipt was found in it, and no answer that fits this student's maze.",
  not_readable: () => "This is not text. A receipt cannot be read from a picture or a PDF.",
  duplicate: ({ text }) => `It is a duplicate: ${text} has handed in another, and the best counts.`,
  not_on_roster: () => "This ID is not on the roster.",
  lost_zeros: ({ text }) => `This may be the same student as ${text}: the IDs differ only in leading zeros.`,
  others_receipt: ({ text }) => `A file that is named for this student holds the receipt of ${text}.`,
  whose_output: ({ text }) =>
    `It is not known whose output this is. Its name must be a student's ID, and gives ${text}.`,
  which_maze: ({ text }) =>
    `An output is right for none of the mazes, and its name does not say which it is for, as ${text}-1 would.`,
} satisfies Partial<ProblemWording>;
