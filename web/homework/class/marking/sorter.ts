// Sorts the texts that hold no receipt into a pile for each student.
import { problemOf } from "../../../../wasm/engine/index.ts";
import { Answers, type OutputOptions } from "./answers.ts";
import { isSource, type OwnText } from "./outputs.ts";
import type { Owner } from "./owners/owners.ts";
import type { Register } from "./register.ts";
import type { Submission } from "./unpack.ts";

/** Each nameless file takes a check for each maze of the class, so past this they are only set aside. */
const blindSearch = { checks: 20_000, characters: 10_000 };

export class Sorter {
  readonly piles = new Map<string, OwnText[]>();
  readonly foundByMaze = new Set<Submission>();

  readonly #register: Register;
  readonly #options: OutputOptions;
  readonly #tried = new WeakMap<Submission, Map<string, Answers>>();
  #blindChecks = 0;

  constructor(register: Register, options: OutputOptions) {
    this.#register = register;
    this.#options = options;
  }

  /** True if what it holds shows which of the students that it may name is meant. */
  *sortByContent(file: Submission): Generator<void, boolean> {
    const { assignment, roster } = this.#register;
    const owners = this.#register.owners.of(file.name);
    if (owners.some(({ student }) => this.#answersOf(student, file).isTheirMaze())) {
      this.#putMazeAside(file, owners);
      return true;
    }
    const guesses = roster && !owners.some(({ isSure }) => isSure) ? this.#register.owners.guesses(file.name) : [];
    for (const owner of [...owners, ...guesses.filter(({ student }) => !roster?.students.has(student))]) {
      const answers = this.#answersOf(owner.student, file);
      const isNamed = owners.includes(owner);
      const fits = assignment.rounds.some((round) => answers.fits(round) && (isNamed || answers.isRight(round)));
      const mayHoldSeveral = isNamed && roster && !owner.isSure && !answers.isNumber && !isSource(file.name);
      if (fits || (mayHoldSeveral && answers.split().parts.size)) {
        this.#give(file, { ...owner, isSure: true }, owners);
        return true;
      }
      yield;
    }
    return false;
  }

  *sortByName(file: Submission, text: string): Generator<void> {
    const owners = this.#register.owners.of(file.name);
    const solver = this.#register.likeliest(this.#ownersOfFolder(file)) ? undefined : yield* this.#solverOf(file, text);
    const owner = solver ?? this.#register.likeliest(owners);
    if (owner) this.#give(file, owner, owners);
    else this.#register.putAsideByName(file, problemOf("whose_file"), owners);
  }

  /** A mistyped ID names nobody or a classmate, so the file is tried on the mazes of those who lack an answer. */
  *#solverOf(file: Submission, text: string): Generator<void, Owner | undefined> {
    const { assignment, roster, lines } = this.#register;
    const { rounds } = assignment;
    if (!roster || !text.trim() || text.length > blindSearch.characters || isSource(file.name)) return undefined;
    for (const [student, line] of lines) {
      if (line.receipt || (this.piles.get(student)?.length ?? 0) >= rounds.length) continue;
      const answers = new Answers(assignment, student, text, this.#options);
      this.#blindChecks += rounds.length;
      if (answers.isNumber || this.#blindChecks > blindSearch.checks) break;
      if (rounds.some((round) => answers.isRight(round))) {
        this.foundByMaze.add(file);
        return { student, isSure: true };
      }
      yield;
    }
    return undefined;
  }

  /** A project may hold the mazes of the whole class. They show only that its own student sent something. */
  #putMazeAside(file: Submission, owners: Owner[]): void {
    const ofFolder = this.#ownersOfFolder(file);
    this.#register.putAsideByName(file, problemOf("own_maze"), this.#register.likeliest(ofFolder) ? ofFolder : owners);
  }

  #ownersOfFolder({ name }: Submission): Owner[] {
    return this.#register.owners.of(name.replace(/[^/\\]*$/, ""));
  }

  #answersOf(student: string, file: Submission): Answers {
    const tried = this.#tried.get(file) ?? new Map<string, Answers>();
    const answers =
      tried.get(student) ?? new Answers(this.#register.assignment, student, file.text.value ?? "", this.#options);
    this.#tried.set(file, tried.set(student, answers));
    return answers;
  }

  #give(file: Submission, { student, isSure }: Owner, owners: Owner[]): void {
    const pile = this.piles.get(student) ?? [];
    pile.push({ file, answers: this.#answersOf(student, file), isSure });
    this.piles.set(student, pile);
    this.#register.lineOf(student);
    this.#register.trace(file, owners, problemOf("others_work", student), [student]);
  }
}
