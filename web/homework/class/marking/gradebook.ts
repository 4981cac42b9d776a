// From all that was handed in to one line for each student.
import {
  type Base,
  type FoundReceipt,
  findReceipts,
  type Grade,
  gradeOf,
  isBetter,
  type Marked,
  type Problem,
  plainId,
  problemOf,
  Refusal,
  type Verdict,
} from "../../../../wasm/engine/index.ts";
import type { Assignment } from "../assignment.ts";
import type { Roster, Student } from "../roster/roster.ts";
import { markOutput, type Output, type OutputOptions } from "./outputs.ts";
import { mayBeOutput, ownersOf } from "./owner.ts";
import type { Submission } from "./unpack.ts";

export interface Line extends Student, Grade {
  receipt?: { file: string; text: string; marked: Marked };
  outputs: Output[];
  notes: { file?: string; problem: Problem }[];
}

/** Something that was handed in and does not count. */
export interface SetAside {
  file: string;
  student?: string;
  problem: Problem;
}

export interface Gradebook {
  lines: Line[];
  /** The number of the first row and column in programs' outputs. */
  base: Base;
  setAside: SetAside[];
  /** The commonest first. */
  mistakes: { verdict: Verdict; times: number; students: number }[];
}

export interface MarkingOptions extends OutputOptions {
  roster?: Roster;
}

class Marker {
  readonly #assignment: Assignment;
  readonly #options: MarkingOptions;
  /** By `plainId`. */
  readonly #lines = new Map<string, Line>();
  readonly #setAside: SetAside[] = [];

  constructor(assignment: Assignment, options: MarkingOptions) {
    this.#assignment = assignment;
    this.#options = options;
    for (const [id, student] of options.roster?.students ?? []) Object.assign(this.#lineOf(id), student);
  }

  /** Yields after each receipt, since one spreadsheet may hold thousands. */
  *take({ name: file, text: { value: text, problem } }: Submission): Generator<void> {
    try {
      if (problem) throw new Refusal(problem);
      const found = findReceipts(this.#assignment.engine, text);
      // The lines of a document's text are not those that its reader sees.
      const hasLines = found.length > 1 && mayBeOutput(file);
      for (const receipt of found) yield this.#takeReceipt(hasLines ? `${file}:${receipt.line}` : file, receipt);
      if (found.length === 1) this.#noteOwner(file, found[0].student);
      if (!found.length) yield this.#takeOutput(file, text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#setAside.push({ file, problem: error.problem });
    }
  }

  finish(): Gradebook {
    for (const { student = "", ...note } of this.#setAside) {
      if (note.problem.code !== "duplicate") this.#lines.get(student)?.notes.push(note);
    }
    const lines = [...this.#lines.values()];
    for (const line of lines) this.#grade(line);
    const { roster, base = this.#assignment.settings.base } = this.#options;
    const strangers = lines.splice(roster?.students.size ?? 0).sort((a, b) => (a.id < b.id ? -1 : 1));
    if (roster) noteStrangers(strangers, lines);
    const all = lines.concat(strangers);
    return { lines: all, base, setAside: this.#setAside, mistakes: commonMistakes(all) };
  }

  #lineOf(student: string): Line {
    const line = this.#lines.get(student) ?? { id: student, name: "", status: "missing", outputs: [], notes: [] };
    this.#lines.set(student, line);
    return line;
  }

  #takeReceipt(file: string, { student, receipt }: FoundReceipt): void {
    // The page writes an ID in its plain form only. Any other would be another student's mazes under this name.
    const isMisnamed = receipt.value && (!student || student !== plainId(student));
    const { value: marked, problem } = receipt.problem ? receipt : this.#assignment.mark(receipt.value);
    if (problem || isMisnamed) {
      if (problem?.code === "receipt_damaged" && student && !this.#options.roster) this.#lineOf(student);
      this.#setAside.push({ file, student, problem: problem ?? problemOf("receipt_damaged") });
      return;
    }
    const line = this.#lineOf(student);
    const [taken, earlier] = [{ file, text: receipt.value as string, marked }, line.receipt];
    line.receipt = !earlier || isBetter(this.#assignment.engine, marked, earlier.marked) ? taken : earlier;
    if (earlier) this.#duplicate(student, line.receipt === taken ? earlier.file : file);
  }

  /** A student who hands in a classmate's receipt would otherwise seem to have handed in nothing. */
  #noteOwner(file: string, student: string): void {
    const { roster } = this.#options;
    const owner = roster && ownersOf(file, 1, roster)[0]?.student;
    // A short number in a file's name is seldom meant as an ID.
    if (student && owner && owner !== student && !/^\d\d?$/.test(owner) && roster.students.has(owner))
      this.#lineOf(owner).notes.push({ file, problem: problemOf("others_receipt", student) });
  }

  #takeOutput(file: string, text: string): void {
    const { roster, ...options } = this.#options;
    const result = mayBeOutput(file)
      ? markOutput(this.#assignment, { file, text }, roster, options)
      : { student: undefined, problem: problemOf("nothing_handed_in") };
    if ("problem" in result) {
      if (result.student) this.#lineOf(result.student);
      this.#setAside.push({ file, ...result });
      return;
    }
    const { student, output } = result;
    const { outputs } = this.#lineOf(student);
    const place = outputs.findIndex(({ round }) => round === output.round);
    if (place < 0) outputs.push(output);
    else if (outputs[place].verdict.marking.accepted) this.#duplicate(student, file);
    else this.#duplicate(student, outputs.splice(place, 1, output)[0].file);
  }

  #duplicate(student: string, file: string): void {
    this.#setAside.push({ file, student, problem: problemOf("duplicate", student) });
  }

  #grade(line: Line): void {
    const { engine, settings } = this.#assignment;
    const { receipt, outputs, notes } = line;
    outputs.sort((a, b) => a.round - b.round);
    const work = {
      receipt: receipt?.marked,
      outputs: outputs.length,
      acceptedOutputs: outputs.filter(({ verdict }) => verdict.marking.accepted).length,
      hasUnreadFile: notes.length > 0,
    };
    Object.assign(line, gradeOf(engine, work, settings.mazes));
    // Beside complete work, another file is only a comment or a copy of the maze.
    if (line.status === "marked") line.notes = notes.filter(({ problem }) => problem.code !== "nothing_handed_in");
  }
}

/** A spreadsheet drops an ID's leading zeros, and so does a student who thinks that they do not count. */
function noteStrangers(strangers: Line[], listed: Line[]): void {
  const withoutZeros = ({ id }: Line): string => plainId(id).replace(/^0+/, "");
  const missing = new Map(
    listed.filter(({ status }) => status === "missing").map((line) => [withoutZeros(line), line]),
  );
  for (const stranger of strangers) {
    const twin = missing.get(withoutZeros(stranger));
    stranger.notes.push({ problem: twin ? problemOf("lost_zeros", twin.id) : problemOf("not_on_roster") });
    twin?.notes.push({ problem: problemOf("lost_zeros", stranger.id) });
  }
}

function commonMistakes(lines: Line[]): Gradebook["mistakes"] {
  const counts = new Map<Verdict, Gradebook["mistakes"][number]>();
  for (const { receipt } of lines) {
    const verdicts = receipt?.marked.mazes.flatMap(({ mistakes }) => mistakes.map(({ verdict }) => verdict)) ?? [];
    for (const verdict of new Set(verdicts)) {
      const { times = 0, students = 0 } = counts.get(verdict) ?? {};
      const own = verdicts.filter((each) => each === verdict).length;
      counts.set(verdict, { verdict, times: times + own, students: students + 1 });
    }
  }
  return [...counts.values()].sort((a, b) => b.students - a.students || b.times - a.times);
}

/** Yields after each receipt or output, so that a page can stay responsive. */
export function* markClass(
  assignment: Assignment,
  submissions: Iterable<Submission>,
  options: MarkingOptions,
): Generator<void, Gradebook> {
  const marker = new Marker(assignment, options);
  for (const submission of submissions) yield* marker.take(submission);
  return marker.finish();
}
