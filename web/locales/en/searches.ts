import type { Search } from "../../../wasm/engine/index.ts";

/** A title for a menu, and the rule in a student's words. */
export const searches: Record<Search, [title: string, rule: string]> = {
  stack: ["Stack", "One frame remembers its next direction. Plain recursion walks the same way."],
  "stack-rescan": [
    "Stack, rescanning",
    "The stack holds cells alone, so after a pop the top looks again from the first direction.",
  ],
  "stack-unmark": ["Stack, unmarking", "A pop clears the cell's mark, so the cell can be entered again."],
  "push-all": ["Push all", "Pop a cell, and all its neighbours are pushed at once. Each is marked as it is pushed."],
  "push-all-mark-on-pop": [
    "Push all, mark on pop",
    "All neighbours are pushed at once, but a cell is marked only when popped, so it can be on the stack twice.",
  ],
  queue: ["Queue", "All neighbours join the tail, and the oldest cell leaves first. It finds a shortest path."],
  astar: ["A*", "The cell with the least f = g + h leaves first: moves made, plus an estimate of those left."],
  "all-paths": ["All paths", "A pop clears the cell's mark, and the search goes on after each path that it finds."],
};
