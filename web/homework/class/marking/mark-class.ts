// From all that was handed in to one line for each student.
import {
  type FoundReceipt,
  findReceipts,
  gradeOf,
  isBetter,
  type Problem,
  plainId,
  problemOf,
  Refusal,
} from "../../../../wasm/engine/index.ts";
import type { Assignment } from "../assignment.ts";
import type { Roster } from "../roster/roster.ts";
import { Answers, type OutputOptions } from "./answers.ts";
import { rowsWithoutReceipt } from "./form-rows.ts";
import { commonMistakes, type Gradebook, type Line, type Note, type SetAside } from "./gradebook.ts";
import { isDocument, isSource, OutputMarker, type OwnText } from "./outputs.ts";
import { type Owner, Owners, withoutZeros } from "./owners/owners.ts";
import type { Submission } from "./unpack.ts";

export interface MarkingOptions extends OutputOptions {
  roster?: Roster;
}

/** However a right answer is printed, it gets its mark. */
export const usualAccept = "equivalent";

class Marker {
  readonly #assignment: Assignment;
  readonly #roster: Roster | undefined;
  readonly #options: OutputOptions;
  readonly #owners: Owners;
  /** These three are by `plainId`. */
  readonly #lines = new Map<string, Line>();
  readonly #texts = new Map<string, OwnText[]>();
  /** A sign that something came from a student, for those who turn out to have nothing else. */
  readonly #traces = new Map<string, Note>();
  readonly #setAside: (SetAside & { file: Submission })[] = [];

  constructor(assignment: Assignment, { roster, ...options }: MarkingOptions) {
    this.#assignment = assignment;
    this.#roster = roster;
    this.#options = { ...options, accept: options.accept ?? usualAccept };
    this.#owners = new Owners(assignment.engine, roster);
    for (const [student, { id, name }] of roster?.students ?? []) Object.assign(this.#lineOf(student), { id, name });
  }

  *mark(files: Submission[]): Generator<void, Gradebook> {
    const unclaimed: Submission[] = [];
    for (const file of files) if (!(yield* this.#claim(file))) unclaimed.push(file);
    // These wait, since without a roster it is the other files that show who is in the class.
    for (const file of unclaimed) yield this.#goByName(file);
    for (const [student, line] of this.#lines) yield this.#grade(student, line);
    return this.#gradebook(files);
  }

  #lineOf(student: string): Line {
    const line = this.#lines.get(student) ?? { id: student, name: "", status: "missing", outputs: [], notes: [] };
    this.#lines.set(student, line);
    return line;
  }

  #putAside(file: Submission, problem: Problem, student?: string, place = file.name): void {
    this.#setAside.push({ file, place, student, problem });
    if (student && problem.code !== "duplicate") this.#lines.get(student)?.notes.push({ file, problem });
  }

  /** For those whom a file names, though it counts for `others`. */
  #trace(file: Submission, owners: Owner[], problem: Problem, others: string[] = []): void {
    for (const { student, namesakes } of owners) {
      if (others.some((other) => namesakes?.includes(other)) || this.#traces.has(student)) continue;
      this.#traces.set(student, { file, problem: namesakes ? problemOf("shared_name") : problem });
    }
  }

  /** True if what the file holds shows whose it is. Yields after each receipt, since a spreadsheet may hold thousands. */
  *#claim(file: Submission): Generator<void, boolean> {
    const text = file.text.value;
    if (text === undefined) return false;
    try {
      const found = findReceipts(this.#assignment.engine, text, this.#assignment.checksum);
      if (!found.length) return !isSource(file.name) && (yield* this.#claimOutput(file, text));
      const owners = this.#owners.of(file.name);
      const hasLines = found.length > 1 && !isDocument(file.name);
      const students: string[] = [];
      for (const receipt of found) {
        students.push(
          this.#takeReceipt(file, hasLines ? `${file.name}:${receipt.line}` : file.name, receipt, owners) ?? "",
        );
        yield;
      }
      for (const { line, cells } of this.#roster && text.trim().includes("\n") ? rowsWithoutReceipt(text, found) : []) {
        this.#trace(file, this.#owners.inRow(cells), { ...problemOf("receipt_damaged"), line });
      }
      this.#trace(file, owners, problemOf("others_work", students[0]), students);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#putAsideByName(file, error.problem, this.#owners.of(file.name));
    }
    return true;
  }

  /** Gives the student that it is taken to be from. */
  #takeReceipt(
    file: Submission,
    place: string,
    { student: named, receipt }: FoundReceipt,
    owners: Owner[],
  ): string | undefined {
    const student = this.#owners.knownAs(named) ?? named;
    // The page writes an ID in its plain form only. Any other would be another student's mazes under this name.
    const isMisnamed = receipt.value && (!named || named !== plainId(named));
    const { value: marked, problem } = receipt.problem ? receipt : this.#assignment.mark(receipt.value);
    if (problem || isMisnamed) {
      if (problem?.code === "receipt_damaged" && student && !this.#roster) this.#lineOf(student);
      const cause = problem ?? problemOf("receipt_damaged");
      if (this.#lines.has(student)) this.#putAside(file, cause, student, place);
      else return this.#putAsideByName(file, cause, owners, place);
      return student;
    }
    const line = this.#lineOf(student);
    const [taken, earlier] = [{ file, place, text: receipt.value as string, student: named, marked }, line.receipt];
    line.receipt = !earlier || isBetter(this.#assignment.engine, marked, earlier.marked) ? taken : earlier;
    const worse = line.receipt === taken ? earlier : taken;
    if (worse) this.#putAside(worse.file, problemOf("duplicate", line.id), student, worse.place);
    return student;
  }

  *#claimOutput(file: Submission, text: string): Generator<void, boolean> {
    const owners = this.#owners.of(file.name);
    const strangers = this.#roster
      ? this.#owners.guesses(file.name).filter(({ student }) => !this.#roster?.students.has(student))
      : [];
    for (const owner of [...owners, ...strangers]) {
      const answers = new Answers(this.#assignment, owner.student, text, this.#options);
      const isTheirs = (round: number): boolean =>
        answers.fits(round) && (owners.includes(owner) || answers.isRight(round));
      if (
        this.#assignment.rounds.some(isTheirs) ||
        (!owner.isSure && owners.includes(owner) && !answers.isNumber && answers.split().parts.size)
      ) {
        this.#give(owner.student, { file, answers, isSure: true }, owners);
        return true;
      }
      yield;
    }
    return false;
  }

  #give(student: string, text: OwnText, owners: Owner[]): void {
    this.#lineOf(student);
    this.#texts.set(student, [...(this.#texts.get(student) ?? []), text]);
    this.#trace(text.file, owners, problemOf("others_work", student), [student]);
  }

  #likeliest(owners: Owner[]): Owner | undefined {
    if (this.#roster) return owners.find(({ isSure }) => isSure) ?? owners.find(({ namesakes }) => !namesakes);
    const owner = owners.find(({ student, isSure }) => isSure || this.#lines.has(student));
    return owner && { ...owner, isSure: true };
  }

  #goByName(file: Submission): void {
    const owners = this.#owners.of(file.name);
    const owner = this.#likeliest(owners);
    const { value: text, problem } = file.text;
    if (problem || isSource(file.name)) this.#putAsideByName(file, problem ?? problemOf("source_code"), owners);
    else if (!owner) this.#putAsideByName(file, problemOf("whose_file"), owners);
    else
      this.#give(
        owner.student,
        { file, answers: new Answers(this.#assignment, owner.student, text, this.#options), isSure: owner.isSure },
        owners,
      );
  }

  #putAsideByName(file: Submission, problem: Problem, owners: Owner[], place?: string): string | undefined {
    const { student } = this.#likeliest(owners) ?? {};
    if (student) this.#lineOf(student);
    this.#putAside(
      file,
      owners[0]?.namesakes && problem.code === "whose_file" ? problemOf("shared_name") : problem,
      student,
      place,
    );
    this.#trace(file, owners, problem);
    return student;
  }

  #grade(student: string, line: Line): void {
    const { engine, settings } = this.#assignment;
    const { outputs, doubts } = new OutputMarker(this.#assignment, student, this.#texts.get(student) ?? []).mark();
    for (const [file, problem] of doubts) this.#putAside(file, problem, student);
    // Beside work, a source file or a comment hides no more of it.
    const isBeside = ({ problem: { code } }: Note): boolean =>
      (code === "source_code" && outputs.length > 0) ||
      (["source_code", "nothing_handed_in"].includes(code) && Boolean(line.receipt));
    const trace = line.receipt || outputs.length || line.notes.length ? undefined : this.#traces.get(student);
    const notes = trace ? [trace] : line.notes.filter((note) => !isBeside(note));
    const work = {
      receipt: line.receipt?.marked,
      outputs: outputs.length,
      acceptedOutputs: outputs.filter(({ verdict }) => verdict.marking.accepted).length,
      hasUnreadFile: notes.length > 0,
    };
    Object.assign(line, { outputs }, gradeOf(engine, work, settings.mazes));
    line.notes = notes.filter(
      ({ problem }) => line.status !== "marked" || (line.percent !== 100 && problem.code !== "nothing_handed_in"),
    );
    if (line.receipt && line.receipt.student !== student)
      line.notes.push({ problem: problemOf("matched_by", line.receipt.student) });
  }

  #gradebook(files: Submission[]): Gradebook {
    const listed = [...this.#lines.values()];
    const strangers = listed.splice(this.#roster?.students.size ?? 0).sort((a, b) => (a.id < b.id ? -1 : 1));
    if (this.#roster) noteStrangers(strangers, listed);
    const lines = [...listed, ...strangers];
    const marked = new Set(
      lines.flatMap(({ receipt, outputs }) => [receipt ?? [], outputs].flat().map(({ file }) => file)),
    );
    const aside = this.#setAside.filter(({ file }) => !marked.has(file));
    const nameless = aside.filter(({ student, problem }) => !student && problem.code !== "shared_name");
    const countFiles = (entries: typeof aside): number => new Set(entries.map(({ file }) => file)).size;
    // Without the class's only zip, everyone would be called missing.
    const [only] = nameless;
    if (files.length === 1 && ["bad_zip", "too_many_files"].includes(only?.problem.code))
      throw new Refusal(only.problem);
    const order = new Map(files.map((file, place) => [file, place]));
    return {
      lines,
      base: this.#options.base ?? this.#assignment.settings.base,
      setAside: this.#setAside.sort((a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0)),
      files: { marked: marked.size, setAside: countFiles(aside), nameless: countFiles(nameless) },
      mistakes: commonMistakes(lines),
    };
  }
}

/** A spreadsheet drops an ID's leading zeros, and so does a student who thinks that they do not count. */
function noteStrangers(strangers: Line[], listed: Line[]): void {
  const keyOf = ({ id }: Line): string => withoutZeros(plainId(id));
  const unmarked = new Map(listed.filter(({ percent }) => percent === undefined).map((line) => [keyOf(line), line]));
  for (const stranger of strangers) {
    const twin = unmarked.get(keyOf(stranger));
    stranger.notes.push({ problem: twin ? problemOf("lost_zeros", twin.id) : problemOf("not_on_roster") });
    if (!twin) continue;
    twin.notes.push({ problem: problemOf("lost_zeros", stranger.id) });
    twin.status = "unsure";
  }
}

/** Yields often, so that a page can stay responsive. */
export function markClass(
  assignment: Assignment,
  files: Submission[],
  options: MarkingOptions,
): Generator<void, Gradebook> {
  return new Marker(assignment, options).mark(files);
}
