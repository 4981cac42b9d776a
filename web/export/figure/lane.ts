import type { Words } from "../../locales/list.ts";
import type { Model } from "../../state/model.ts";
import type { Moment } from "../../state/moment.ts";

/** What each part of a figure is drawn from: one search at one step. */
export interface Lane {
  model: Model;
  words: Words;
  moment: Moment;
  /** A push is a call, and the stack is the call stack. */
  recursive: boolean;
}
