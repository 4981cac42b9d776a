import type { WalkHandle } from "../../../wasm/engine/index.ts";
import { runInSlices, stepsBetweenClockChecks } from "../../browser/slices.ts";
import type { Model } from "../../state/model.ts";
import { type Moment, momentOf } from "../../state/moment.ts";

export const mostFrames = 300;

/** The model's searches, walked a second time so that the screen stays as it is. Once cancelled, it throws. */
export class Reading {
  readonly #model: Model;
  readonly #signal: AbortSignal;
  readonly #walks: WalkHandle[] = [];

  constructor(model: Model, signal: AbortSignal) {
    this.#model = model;
    this.#signal = signal;
    // At once, since the reading that takes its place may need the memory.
    signal.addEventListener("abort", () => this.dispose());
  }

  /** Gives the step that it came to, which is an earlier one if the walks end first. */
  async goTo(step: number): Promise<number> {
    await runInSlices(this.#approach(step), this.#signal, () => {});
    this.#signal.throwIfAborted();
    return Math.max(...this.#walks.map((walk) => walk.position));
  }

  moments(): Moment[] {
    return this.#walks.map((walk, lane) => momentOf(this.#model, this.#model.plans[lane], walk));
  }

  /** The steps of a range that get a frame. It stops at one more than `mostFrames`. */
  async stepsIn(from: number, to: number, skipsBlocked?: boolean): Promise<number[]> {
    const steps: number[] = [];
    for (let step = from; step <= to && steps.length <= mostFrames; step++) {
      await this.goTo(step);
      // Of two walks, one may have ended.
      const movesOn = this.#walks.some((walk) => walk.position === step && walk.last()?.kind !== "blocked");
      if (movesOn || !skipsBlocked) steps.push(step);
    }
    return steps;
  }

  dispose(): void {
    for (const walk of this.#walks) walk.dispose();
  }

  *#approach(count: number): Generator<void, void> {
    for (const [lane, plan] of this.#model.plans.entries()) {
      this.#walks[lane] ??= this.#model.startWalk(plan);
      while (!this.#walks[lane].approach({ of: "steps", count }, stepsBetweenClockChecks)) yield;
    }
  }
}
