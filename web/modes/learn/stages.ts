// The lesson, as data. docs/learn.md says how to add a stage.

import type { Search } from "../../../wasm/engine/index.ts";
import type { Words } from "../../locales/list.ts";
import type { QuestionName } from "./questions/list.ts";

/** One prediction. Its answer is not written here, but read from the walk. */
export interface Part {
  ask: QuestionName;
  /** The pushes and pops that are shown first. By default that is the start's push alone. */
  after?: number;
  search?: Search;
  /** As in the attribute. */
  order?: string;
  /** A push is shown as a call, beside the recursive code. */
  recursive?: boolean;
  /** These two are for the plain stack. By hand, the student walks to a dead end and is asked there. */
  byHand?: boolean;
  withoutMarks?: boolean;
}

export interface Stage {
  /** Its rows, with spaces between them. */
  maze: string;
  /** The frames show their directions, and blocked looks are not skipped. */
  showsDirections?: boolean;
  parts: Part[];
}

export type StageName = keyof Words["learn"]["stages"];

const twoRoutes = "S....# .#..## .##... .####. ...E..";

/** In the order of the lesson. A name is in links and in stored progress, so it never changes. */
export const stages: Record<StageName, Stage> = {
  "dead-end": {
    maze: "S.....#.E ##.####.# ......#.# .######.# ........#",
    parts: [{ ask: "backTo", byHand: true }],
  },
  stack: { maze: "S...# #.#.# #.### #...E", parts: [{ ask: "leaves" }, { ask: "holds" }] },
  marks: {
    maze: "##..E ##.## S...# #.#.# #...#",
    parts: [
      { ask: "ending", withoutMarks: true },
      { ask: "move", after: 9 },
    ],
  },
  order: {
    maze: "...## .#... .###. S..#E .###. .....",
    showsDirections: true,
    parts: [
      { ask: "move", after: 5 },
      { ask: "length", order: "N,E,S,W" },
    ],
  },
  "no-path": { maze: "S....#. .#.#.#. .#.###E", parts: [{ ask: "move", after: 15 }, { ask: "ending" }] },
  recursion: {
    maze: twoRoutes,
    parts: [
      { ask: "leaves", recursive: true },
      { ask: "length", recursive: true },
    ],
  },
  queue: {
    maze: twoRoutes,
    parts: [
      { ask: "leaves", search: "queue", after: 11 },
      { ask: "length", search: "queue" },
    ],
  },
};

export const stageNames = Object.keys(stages) as StageName[];
