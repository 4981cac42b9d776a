// What one text says about each of one student's mazes.
import { type Checked, type CheckOptions, checkOutput, mazeFormats, writeMaze } from "../../../../wasm/engine/index.ts";
import type { Assignment } from "../assignment.ts";

export type OutputOptions = Pick<CheckOptions, "accept" | "as" | "base">;

/** Looking for a cut reads a text again for each of its lines, so a longer one is tried only at the likeliest. */
const mostScanned = { lines: 200, characters: 20_000 };
/** Anything longer is from a program that did not stop. */
const longestSplit = 1_000_000;

export interface Split {
  /** Right answers, by their mazes. */
  parts: Map<number, Answers>;
  /** The rest of the text, and the mazes that are left for it, of which there is one at least. */
  rest: Answers;
  left: number[];
}

export class Answers {
  readonly text: string;

  readonly #assignment: Assignment;
  readonly #student: string;
  readonly #options: OutputOptions;
  readonly #checked = new Map<number, Checked>();
  #splitLines: string[] | undefined;
  #split: Split | undefined;

  constructor(assignment: Assignment, student: string, text: string, options: OutputOptions) {
    this.text = text;
    this.#assignment = assignment;
    this.#student = student;
    this.#options = options;
  }

  /** Unlike a walk, a number does not show which maze it was made for. */
  get isNumber(): boolean {
    return this.#options.as === "length" || this.#options.as === "count";
  }

  on(round: number): Checked {
    const { engine, settings } = this.#assignment;
    const { search, order, goal } = settings;
    const asked = { ...this.#options, search, order, goal, base: this.#options.base ?? settings.base };
    const checked =
      this.#checked.get(round) ?? checkOutput(engine, this.#assignment.maze(this.#student, round), this.text, asked);
    this.#checked.set(round, checked);
    return checked;
  }

  /** Whether it is one of the files that the student was given. */
  isTheirMaze(): boolean {
    const { engine, settings, rounds } = this.#assignment;
    const plain = (text: string): string => text.replace(/\s/g, "");
    if (this.text.length > mostScanned.characters) return false;
    const text = plain(this.text);
    return rounds.some((round) => {
      const maze = this.#assignment.maze(this.#student, round);
      return mazeFormats(engine).some(({ name }) => plain(writeMaze(engine, maze, name, settings.base)) === text);
    });
  }

  isBlank(round: number): boolean {
    return ["no_answer", "no_amount"].includes(this.on(round).verdict.problem?.code ?? "");
  }

  isRight(round: number): boolean {
    return Boolean(this.on(round).verdict.value?.marking.accepted);
  }

  /** Mazes differ so much that a path from end to end of one was made for it, whatever the file's name says. */
  fits(round: number): boolean {
    const marking = this.on(round).verdict.value?.marking;
    if (!marking || this.isNumber) return false;
    return marking.accepted || (!marking.illegal && ["other-path", "wrong-direction-number"].includes(marking.outcome));
  }

  /** For the answers to several mazes, one after another. */
  split(): Split {
    if (this.text.length > longestSplit) return { parts: new Map(), rest: this, left: this.#assignment.rounds };
    this.#split ??= this.#splitAtOpenings() ?? this.#cutFromEnds();
    return this.#split;
  }

  /** The fewest lines at one end that are a right answer. */
  cut(round: number, end: "top" | "bottom"): { part: Answers; rest: Answers } | undefined {
    const lines = this.#lines;
    const { illegal, difference } = this.on(round).verdict.value?.marking ?? {};
    // Where a text first goes wrong, the next answer may begin.
    const likeliest = end === "top" ? ((illegal?.at ?? difference?.printed)?.line ?? 1) - 1 : 0;
    const isLong = lines.length > mostScanned.lines || this.text.length > mostScanned.characters;
    const all = isLong ? [] : Array.from(lines, (_, place) => place + 1);
    for (const count of likeliest ? [likeliest, ...all] : all) {
      const place = end === "top" ? count : lines.length - count;
      const part = end === "top" ? this.#within(0, place) : this.#within(place);
      if (part.isRight(round)) return { part, rest: end === "top" ? this.#within(place) : this.#within(0, place) };
    }
    return undefined;
  }

  #within(from: number, to?: number): Answers {
    return new Answers(this.#assignment, this.#student, this.#lines.slice(from, to).join(""), this.#options);
  }

  get #lines(): string[] {
    this.#splitLines ??= this.text.split(/(?<=\n)/);
    return this.#splitLines;
  }

  /** Each run of a program begins with the same words. */
  #splitAtOpenings(): Split | undefined {
    const { rounds } = this.#assignment;
    const wordings = this.#lines.map((line) => line.replace(/[\d\s]+/g, ""));
    const opening = wordings.find(Boolean) ?? "";
    const starts = wordings.flatMap((wording, place) => (wording === opening ? place : []));
    if (starts.length !== rounds.length || !/\p{L}/u.test(opening)) return undefined;
    const runs = starts.map((start, place) => this.#within(start, starts[place + 1]));
    const wrong = rounds.filter((round) => !runs[round - 1].isRight(round));
    if (wrong.length > 1) return undefined;
    const last = wrong[0] ?? rounds.length;
    return {
      parts: new Map(rounds.filter((round) => round !== last).map((round) => [round, runs[round - 1]])),
      rest: runs[last - 1],
      left: [last],
    };
  }

  #cutFromEnds(): Split {
    const split: Split = { parts: new Map(), rest: this, left: this.#assignment.rounds };
    const { parts, left } = split;
    for (const end of ["top", "bottom"] as const) {
      while (left.length > 1) {
        const round = end === "top" ? left[0] : left[left.length - 1];
        const cut = split.rest.cut(round, end);
        if (!cut) break;
        parts.set(round, cut.part);
        left.splice(left.indexOf(round), 1);
        split.rest = cut.rest;
      }
    }
    return split;
  }
}
