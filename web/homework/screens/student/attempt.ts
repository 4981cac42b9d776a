import { findReceipts, isBetter, type Marked, unwrap } from "../../../../wasm/engine/index.ts";
import type { Choice } from "../../../modes/practice/state.ts";
import type { Assignment } from "../../class/assignment.ts";
import { choiceOf, tryOf } from "../exercise-figure.ts";
import type { Keeper } from "./keeper.ts";

export interface Scored {
  receipt: string;
  marked: Marked;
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

  /** `brought` is a receipt from another device, which is gone on from. */
  constructor(assignment: Assignment, keeper: Keeper, student: string, brought?: string) {
    this.student = student;
    this.#assignment = assignment;
    this.#keeper = keeper;
    const kept = findReceipts(assignment.engine, `${brought ?? ""} ${keeper.load(student)}`).flatMap((found) => {
      const marked = found.student === student && found.receipt.value && assignment.mark(found.receipt.value).value;
      return marked ? { receipt: found.receipt.value as string, marked } : [];
    });
    this.now = kept[0] ?? this.#scored([]);
    this.#earlier = kept.slice(1).reduce<Scored | undefined>((best, next) => this.#better(best, next), undefined);
    this.best = this.#better(this.#earlier, this.now);
    this.choices = assignment.triesIn(this.now.receipt).map((tries) => tries.map(choiceOf));
    if (brought) this.save();
    // An earlier visit's score may not have reached the gradebook.
    else if (this.best.marked.percent > 0 && this.best.marked.isFinished) this.#report();
  }

  /** The first maze that is not finished, from 1, or 0. */
  get round(): number {
    return this.now.marked.mazes.findIndex(({ made, due }) => made < due) + 1;
  }

  save(): void {
    const { round } = this;
    this.now = this.#scored(this.choices);
    this.best = this.#better(this.#earlier, this.now);
    const receipts = this.best === this.now ? [this.now] : [this.now, this.best];
    this.#keeper.save(this.student, receipts.map(({ receipt }) => receipt).join(" "));
    if (this.round !== round) this.#report();
  }

  startAgain(): void {
    this.#earlier = this.best;
    this.choices = this.choices.map(() => []);
    this.save();
  }

  #report(): void {
    const isDone = [this.now, this.best].some(({ marked }) => marked.isFinished);
    this.#keeper.report?.(this.best.marked.percent, isDone);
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
