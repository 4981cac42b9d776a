import { findReceipts, isBetter, type Marked, unwrap } from "../../../../wasm/engine/index.ts";
import type { Choice } from "../../../modes/practice/state.ts";
import type { Assignment } from "../../class/assignment.ts";
import { choiceOf, tryOf } from "../exercise-figure.ts";
import type { Keeper } from "./keeper.ts";

export interface Scored {
  receipt: string;
  marked: Marked;
}

/** A receipt from another device. If it is not gone on from, it may still be the best. */
export interface Brought {
  receipt: string;
  isGoneOnFrom: boolean;
}

/** One student's work on an assignment. All of it is in its receipts, so they are what is kept. */
export class Attempt {
  readonly student: string;
  /** A list for each maze. */
  choices: Choice[][];
  now: Scored;
  /** Of all attempts, this one included. */
  best: Scored;

  readonly #assignment: Assignment;
  readonly #keeper: Keeper;
  #earlier: Scored | undefined;

  constructor(assignment: Assignment, keeper: Keeper, student: string, brought?: Brought) {
    this.student = student;
    this.#assignment = assignment;
    this.#keeper = keeper;
    const receipts = [keeper.load(student), brought?.receipt];
    const kept = findReceipts(
      assignment.engine,
      (brought?.isGoneOnFrom ? receipts.reverse() : receipts).join(" "),
    ).flatMap((found) => {
      const marked = found.student === student && found.receipt.value && assignment.mark(found.receipt.value).value;
      return marked ? { receipt: found.receipt.value as string, marked } : [];
    });
    this.now = kept[0] ?? this.#scored([]);
    this.#earlier = kept.slice(1).reduce<Scored | undefined>((best, next) => this.#better(best, next), undefined);
    this.best = this.#better(this.#earlier, this.now);
    this.choices = assignment.triesIn(this.now.receipt).map((tries) => tries.map(choiceOf));
    // An earlier visit's score may not have reached the gradebook.
    if (brought || (keeper.isGradebook && kept.length)) this.save();
  }

  /** Over all the mazes of the attempt in hand. */
  get moves(): number {
    return this.now.marked.mazes.reduce((moves, { made }) => moves + made, 0);
  }

  /** Whether this is the other's work, or that with more after it. */
  goesOnFrom(other: Attempt): boolean {
    const plain = (choice: Choice): string => JSON.stringify(choice);
    return other.choices.every((choices, maze) =>
      choices.every((choice, place) => plain(choice) === plain(this.choices[maze][place])),
    );
  }

  /** The first maze that is not finished, from 1, or 0. */
  get round(): number {
    return this.now.marked.mazes.findIndex(({ made, due }) => made < due) + 1;
  }

  save(): void {
    this.now = this.#scored(this.choices);
    this.best = this.#better(this.#earlier, this.now);
    const receipts = this.best === this.now ? [this.now] : [this.now, this.best];
    this.#keeper.save(this.student, receipts.map(({ receipt }) => receipt).join(" "));
    const isDone = receipts.some(({ marked }) => marked.isFinished);
    this.#keeper.report?.(this.best.marked.percent, isDone);
  }

  startAgain(): void {
    this.#earlier = this.best;
    this.choices = this.choices.map(() => []);
    this.save();
  }

  #scored(choices: Choice[][]): Scored {
    const receipt = this.#assignment.receipt(
      this.student,
      choices.map((each) => each.map(tryOf)),
    );
    return { receipt, marked: unwrap(this.#assignment.mark(receipt)) };
  }

  #better(first: Scored | undefined, second: Scored): Scored {
    return first && isBetter(this.#assignment.engine, first.marked, second.marked) ? first : second;
  }
}
