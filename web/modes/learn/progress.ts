// What a student has done, kept in the browser. The keys are in docs/learn.md.

import { store, stored } from "../../browser/storage.ts";
import { type StageName, stageNames, stages } from "./stages.ts";

const lastStageKey = "mazewalk:learn";

export const unanswered = "-";

/** True once in each browser, unless the lesson has been opened there already. */
export function takeFirstVisit(): boolean {
  const isFirst = !stored(lastStageKey);
  if (isFirst) store(lastStageKey, stageNames[0]);
  return isFirst;
}

/** Each value is also held here, for a frame that has no storage. */
export class Progress {
  readonly #values = new Map<string, string>();

  get lastStage(): StageName {
    return stageNames.find((name) => name === this.#read(lastStageKey)) ?? stageNames[0];
  }

  set lastStage(stage: StageName) {
    this.#write(lastStageKey, stage);
  }

  /** The letter that was chosen in each part, or `unanswered` for a later part that has been opened. */
  answers(stage: StageName): string {
    return this.#read(`${lastStageKey}:${stage}`);
  }

  setAnswers(stage: StageName, letters: string): void {
    this.#write(`${lastStageKey}:${stage}`, letters);
  }

  /** The directions that the student has walked in, with commas between them. */
  route(stage: StageName): string {
    return this.#read(`${lastStageKey}:${stage}:route`);
  }

  setRoute(stage: StageName, route: string): void {
    this.#write(`${lastStageKey}:${stage}:route`, route);
  }

  isDone(stage: StageName): boolean {
    return this.answers(stage).replace(unanswered, "").length >= stages[stage].parts.length;
  }

  forget(stage: StageName): void {
    this.setAnswers(stage, "");
    if (this.route(stage)) this.setRoute(stage, "");
  }

  #read(key: string): string {
    return this.#values.get(key) ?? stored(key);
  }

  #write(key: string, value: string): void {
    this.#values.set(key, value);
    store(key, value);
  }
}
