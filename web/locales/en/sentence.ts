import { count } from "./count.ts";

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const size = (cells: number): string => `${count(cells, "cell")}, ${count(cells - 1, "move")}`;

/** What just happened, and why. `atGoal` is one of `code.goals`. */
export const sentence = {
  ready: (start: string, exit: string): string => `Press play to look for a way from ${start} to ${exit}.`,
  /** One word for a step. A pair is a push and a pop. */
  kinds: {
    stack: ["push", "pop"],
    recursive: ["call", "return"],
    queue: ["enqueue", "dequeue"],
    blocked: "blocked",
    improved: "shorter",
    found: "found",
    exhausted: "end",
    limit: "stopped",
  },
  anyEdge: "any edge",
  canDraw: "Drag on the maze to draw walls.",
  start: {
    stack: (cell: string): string => `Push the start, ${cell}, onto the stack.`,
    recursive: (cell: string): string => `Call walk on the start, ${cell}.`,
    queue: (cell: string): string => `Put the start, ${cell}, in the queue.`,
  },
  open: (way: string, from: string, cell: string): string => `${capital(way)} of ${from}, ${cell} is open`,
  enter: {
    stack: " and unvisited: push it.",
    recursive: " and unvisited: call walk on it.",
    stackAgain: " and unmarked: mark it and push it.",
    recursiveAgain: " and unmarked: call walk on it.",
    waits: " and unmarked: mark it and push it. The search stays where it is.",
    unmarked: " and unmarked: push it, but do not mark it yet.",
    repeats: " and still unmarked, so it is pushed again: the stack holds it more than once.",
    queue: " and unvisited: it joins the tail of the queue.",
    "priority-queue": ", and this is the shortest way to it so far: it waits in the priority queue.",
  },
  blocked: {
    wall: (way: string, from: string): string => `${capital(way)} of ${from} is a wall.`,
    edge: (way: string, from: string): string => `${capital(way)} of ${from} is outside the maze.`,
    visited: (way: string, from: string): string => `${capital(way)} of ${from} has been visited.`,
    marked: (way: string, from: string): string => `${capital(way)} of ${from} is already marked.`,
    onPath: (way: string, from: string): string => `${capital(way)} of ${from} is already on the path.`,
    noShorter: (way: string, from: string): string =>
      `${capital(way)} of ${from} already has a way that is no longer than this.`,
  },
  tryNext: (way: string): string => `Try ${way} next.`,
  lastDirection: "That was its last direction.",
  pop: {
    deadEnd: (cell: string): string => `${cell} has no direction left: it is a dead end, so pop it.`,
    recursive: (cell: string): string => `${cell} has no direction left: it is a dead end, so its call returns.`,
    stack: (cell: string): string =>
      `Pop ${cell} from the top of the stack: it was pushed last, so it is explored first.`,
    marksNow: (cell: string): string => `Pop ${cell} from the top of the stack, and only now mark it.`,
    dropped: (cell: string): string => `Pop ${cell}: it is already marked, so this copy is dropped.`,
    queue: (cell: string): string => `Take ${cell} from the head of the queue: it has waited longest.`,
    "priority-queue": (cell: string): string =>
      `Take ${cell} from the priority queue: no other has a smaller f = g + h.`,
    done: (cell: string): string => `${cell} is done with: pop it and clear its mark, so that other paths can use it.`,
    doneRecursive: (cell: string): string =>
      `${cell} is done with: its call clears its mark and returns, so that other paths can use it.`,
  },
  cleared: "The mark is cleared, so this cell can be entered again.",
  backTo: (cell: string): string => `Back to ${cell}.`,
  backToRescan: (cell: string, way: string): string => `Back to ${cell}, which starts again from ${way}.`,
  foundOnTop: (atGoal: string, cells: number): string =>
    `The top is ${atGoal}, so the stack is the path: ${size(cells)}.`,
  foundShortest: (atGoal: string, cells: number): string =>
    `That is ${atGoal}. Its parents lead back along a shortest path: ${size(cells)}.`,
  foundByParents: (atGoal: string, cells: number): string =>
    `That is ${atGoal}. The stack is not the path, but parents lead back along one: ${size(cells)}.`,
  foundOneMore: (atGoal: string, cells: number, nth: number): string =>
    `The top is ${atGoal}: path ${nth} has ${size(cells)}. Pop it and look for more.`,
  noPath: (start: string, exit: string): string => `Nothing is left to try: there is no path from ${start} to ${exit}.`,
  allFound: (paths: number): string => `Nothing is left to try: ${count(paths, "path")} in all.`,
  limit: (steps: number, paths: number): string =>
    `Stopped at the budget of ${count(steps, "step")} with ${count(paths, "path")} found, so the answer is incomplete.`,
  shortest: (cells: number): string => `The shortest found has ${size(cells)}.`,
};
