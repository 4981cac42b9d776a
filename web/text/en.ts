import type { Score } from "../../wasm/api.ts";
import { englishMarking } from "../../wasm/messages/marking.ts";
import { wordProblem } from "../../wasm/messages/problems.ts";

const count = (n: number, noun: string): string => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const size = (cells: number): string => `${count(cells, "cell")}, ${count(cells - 1, "move")}`;

export const en = {
  language: "en",
  join: (...sentences: string[]): string => sentences.join(" ").trim(),
  problem: wordProblem,
  marking: englishMarking,
  letters: ["S", "E"],
  directions: {
    N: "north",
    NE: "north-east",
    E: "east",
    SE: "south-east",
    S: "south",
    SW: "south-west",
    W: "west",
    NW: "north-west",
  },
  shortDirections: { N: "N", NE: "NE", E: "E", SE: "SE", S: "S", SW: "SW", W: "W", NW: "NW" },
  searches: { stack: "Stack", queue: "Queue", astar: "A*", "all-paths": "All paths" },
  modes: { watch: "Watch", compare: "Compare", practice: "Practise", check: "Check" },
  presets: {
    yan: "E S W N (Yan Weimin)",
    li: "N E S W (Li Chunbao)",
    horowitz: "Eight from N (Horowitz and Sahni)",
    rightDown: "Right and down only",
  },
  noWasm:
    "Mazewalk needs WebAssembly, which this page or browser has refused. If the site has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src.",
  noSource: (src: string): string =>
    `The maze at "${src}" could not be fetched. Check the address, or put the maze inside the element.`,
  close: "Close",
  cancel: "Cancel",

  sentence: {
    ready: (start: string, exit: string): string => `Press play to look for a way from ${start} to ${exit}.`,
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
      queue: " and unvisited: it joins the tail of the queue.",
      astar: ", and this is the shortest way to it so far: it waits in the priority queue.",
    },
    blocked: {
      wall: (way: string, from: string): string => `${capital(way)} of ${from} is a wall.`,
      edge: (way: string, from: string): string => `${capital(way)} of ${from} is outside the maze.`,
      visited: (way: string, from: string): string => `${capital(way)} of ${from} has been visited.`,
      onPath: (way: string, from: string): string => `${capital(way)} of ${from} is already on the path.`,
      noShorter: (way: string, from: string): string =>
        `${capital(way)} of ${from} has been reached by a way as short.`,
    },
    tryNext: (way: string): string => `Try ${way} next.`,
    lastDirection: "That was its last direction.",
    pop: {
      stack: (cell: string): string => `${cell} has no direction left: it is a dead end, so pop it.`,
      recursive: (cell: string): string => `${cell} has no direction left: it is a dead end, so its call returns.`,
      queue: (cell: string): string => `Take ${cell} from the head of the queue: it has waited longest.`,
      astar: (cell: string): string => `Take ${cell} from the priority queue: no other has a smaller f = g + h.`,
      "all-paths": (cell: string): string =>
        `${cell} is done with: pop it and clear its mark, so that other paths can use it.`,
    },
    backTo: (cell: string): string => `Back to ${cell}.`,
    foundByStack: (cells: number): string => `The top is the exit, so the stack is the path: ${size(cells)}.`,
    foundByQueue: (cells: number): string =>
      `That is the exit. Its parents lead back along a shortest path: ${size(cells)}.`,
    foundOneMore: (nth: number, cells: number): string =>
      `The top is the exit: path ${nth} has ${size(cells)}. Pop it and look for more.`,
    noPath: (start: string, exit: string): string =>
      `Nothing is left to try: there is no path from ${start} to ${exit}.`,
    allFound: (paths: number): string => `Nothing is left to try: ${count(paths, "path")} in all.`,
    limit: (steps: number, paths: number): string =>
      `Stopped at the budget of ${count(steps, "step")} with ${count(paths, "path")} found, so the list is incomplete.`,
    shortest: (cells: number): string => `The shortest found has ${size(cells)}.`,
  },

  controls: {
    label: "Playback",
    start: "To the start",
    previousDeadEnd: "Previous dead end",
    previousPop: "Previous cell taken",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    step: "Step",
    nextDeadEnd: "Next dead end",
    nextPop: "Next cell taken",
    end: "To the end",
    position: "Step number",
    speed: "Speed",
    perSecond: (steps: number): string => `${steps.toLocaleString("en")}/s`,
    instant: "Instant",
    working: (steps: number): string => `Searching: ${count(steps, "step")}`,
  },

  board: {
    label: (rows: number, cols: number): string => `Maze of ${count(rows, "row")} and ${count(cols, "column")}`,
    drawKeys: "Arrow keys move, Enter draws, Shift with an arrow draws a line, Escape leaves.",
    cursor: { wall: "wall", open: "open", start: "the start", exit: "the exit" },
    axes: { row: "row", col: "column" },
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the maze",
    follow: "Follow the walker",
    pan: "Move the view",
  },

  toolbar: {
    label: "Drawing",
    tools: { wall: "Wall", erase: "Erase", start: "Start", exit: "Exit" },
    undo: "Undo",
    redo: "Redo",
    clear: "Clear walls",
    mode: "Mode",
  },

  sheets: {
    titles: { size: "Size", generate: "Generate", settings: "Settings" },
    rows: "Rows",
    cols: "Columns",
    resize: "Resize",
    style: "Style",
    styles: {
      backtracker: "Long corridors (backtracker)",
      prim: "Many dead ends (Prim)",
      division: "Long walls (recursive division)",
      scatter: "Scattered obstacles",
    },
    loops: "Loops (%)",
    loopsHelp: "Without loops, every search finds the same path.",
    seed: "Seed",
    anySeed: "any",
    seedUsed: (seed: number): string => `Made with seed ${seed}.`,
    order: "Direction order",
    custom: "Your own",
    ownOrder: "Or type one",
    base: "Number from",
    language: "Language",
    keys: "Keys: Space plays, ← → step, with Shift to a dead end, Home and End jump, Ctrl+Z undoes, + − 0 zoom, W A S D pan, F follows. Tab to the maze to draw.",
  },

  container: {
    search: "Search",
    callStack: "Call stack",
    priorityQueue: "Priority queue",
    depth: "depth",
    length: "length",
    empty: "empty",
    top: "top",
    head: "head",
    tail: "tail",
    first: "next",
    place: "Place",
    cell: "cell",
    tried: "direction",
    next: "next",
    parent: "parent",
    paths: "Paths",
    path: (nth: number, moves: number): string => `Path ${nth}: ${count(moves, "move")}`,
    shortest: "shortest",
  },

  code: {
    title: "Code",
    forms: { pseudocode: "Pseudocode", c: "C", recursive: "Recursive" },
    pseudocode: {
      stack: `push the start //@ start
while the stack is not empty:
  if the top is the exit: done //@ found
  if it has no direction left: pop //@ pop
  else try the next of ORDER:
    open and unvisited: push it //@ push
    otherwise: it is blocked //@ blocked
there is no path //@ exhausted`,
      queue: `enqueue the start //@ start
while the queue is not empty:
  dequeue the head //@ pop
  if it is the exit: follow parents //@ found
  look each way (ORDER):
    open and unvisited: enqueue it //@ push
    otherwise: it is blocked //@ blocked
there is no path //@ exhausted`,
      astar: `add the start, with g = 0 //@ start
while a cell is waiting:
  take the least f = g + h //@ pop
  if it is the exit: follow parents //@ found
  look each way (ORDER):
    open, and g is better: add it //@ push
    otherwise: it is blocked //@ blocked
there is no path //@ exhausted`,
      "all-paths": `push the start //@ start
while the stack is not empty:
  if the top is the exit: report //@ found
  if done with it: unmark and pop //@ pop
  else try the next of ORDER:
    open and unmarked: push it //@ push
    otherwise: it is blocked //@ blocked
there are no more paths //@ exhausted
(stop early if over budget) //@ limit`,
    },
  },

  compare: {
    sides: ["Left", "Right"],
    visited: "cells visited",
    pushes: "pushes",
    largest: "largest size",
    moves: "path moves",
    none: "none",
  },

  practice: {
    title: "Your move",
    prompt: (top: string, order: string): string =>
      `The top is ${top}, and the order is ${order}. Choose the cell to push, or pop.`,
    verdicts: {
      correct: (): string => "Right.",
      wall: (cell: string): string => `${cell} is a wall.`,
      edge: (cell: string): string => `${cell} is outside the maze.`,
      visited: (cell: string): string => `${cell} has already been visited. The only way back is to pop.`,
      "not-adjacent": (cell: string, top: string): string => `${cell} is not next to the top, ${top}.`,
      "not-in-order": (cell: string): string => `The way to ${cell} is not one of this search's directions.`,
      "earlier-direction": (cell: string): string => `${cell} is open, but an earlier direction is still open.`,
      "not-dead-end": (_: string, top: string): string =>
        `${top} is not a dead end yet: it has an open, unvisited neighbour.`,
      over: (): string => "",
    },
    hintPush: (way: string, cell: string): string => `The first open, unvisited direction is ${way}: push ${cell}.`,
    hintPop: (cell: string): string => `Every direction from ${cell} is blocked: pop it.`,
    score: ({ moves, unaided, mistakes, hints }: Score): string =>
      `Score: ${unaided} of ${count(moves, "move")} right first time, with ${count(mistakes, "mistake")} and ${count(hints, "hint")}.`,
    push: (way: string): string => `Push ${way}`,
    pop: "Pop",
    hint: "Hint",
    again: "Start again",
    another: "Another maze",
    keys: "Arrow keys push, Backspace pops, H gives a hint.",
  },

  check: {
    title: "Check my program",
    label: "What your program printed",
    example: "Paste a path, triples or a Position trace:\n(1,1)-->(2,1)-->…",
    button: "Check",
  },

  worksheet: {
    print: "Print a worksheet",
    blocked: "This frame does not allow printing. Open the maze in a page of its own.",
    title: "Maze worksheet",
    key: "Answer key",
    name: "Name:",
    task: (search: string, start: string, exit: string, order: string): string =>
      `Search: ${search}. Go from ${start} to ${exit}, trying directions in the order ${order}. Cells are (row, column). Write down each cell that goes in or comes out, and how many are then held. You may not need every line.`,
    firstMoves: (moves: number): string => `Stop after ${moves} lines.`,
    columns: ["#", "move", "cell", "size"],
    stackMoves: { push: "push", pop: "pop" },
    queueMoves: { push: "in", pop: "out" },
    path: "Path:",
    noPath: "There is no path.",
  },
};

export type Words = typeof en;
