/** Where a student's progress is kept: this browser, or a gradebook. */
export interface Keeper {
  /** Who was here last or, in a gradebook, who is logged in. */
  student?: string;
  /** A gradebook, which names the student and takes the score. */
  isGradebook?: boolean;
  /** Something that the student should know. */
  warning?: "notKept" | "mayBeForgotten" | "notReported" | "offline";
  /** The receipt of the attempt in hand, then that of the best, with a space between. */
  load(student: string): string;
  save(student: string, progress: string): void;
  /** The best score so far. */
  report?(percent: number, isFinished: boolean): void;
  /** Set by the screen. Called when `warning` changes, and when another tab has saved. */
  onChange?(hasNewProgress: boolean): void;
  forgetStudent?(): void;
  close?(): void;
}

export function warn(keeper: Keeper, warning: Keeper["warning"]): void {
  if (keeper.warning === warning) return;
  keeper.warning = warning;
  keeper.onChange?.(false);
}

/** For the teacher's trial, which leaves nothing behind. */
export const forgetfulKeeper = (): Keeper => ({ load: () => "", save() {} });
