import type { Model } from "../model.ts";
import type { Moment } from "../moment.ts";
import type { Words } from "../text/en.ts";

export type Sheet = "size" | "generate" | "settings";

/** What a panel can ask of the element around it. */
export interface Host {
  redraw(): void;
  /** Changes a setting, by way of its attribute. */
  set(attribute: string, value: string): void;
  /** Runs an action, and shows its error if it throws. */
  attempt(action: () => void): void;
  showSheet(sheet: Sheet | undefined): void;
  printWorksheet(): void;
}

/** What every panel is drawn from. */
export interface Frame {
  host: Host;
  model: Model;
  moments: Moment[];
  words: Words;
}
