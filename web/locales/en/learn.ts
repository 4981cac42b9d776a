import { count } from "./count.ts";

/** For each part of a stage: what is read before the prediction, and the idea that follows it. */
const stages = {
  "dead-end": {
    title: "Lost in a maze",
    parts: [
      [
        "You start at the ring, and want to reach the flag. You see only the cells next to you, and may not step into one that you have visited. Walk with the arrows, or press a cell next to you. A cell is named (row,column).",
        "The way back is your own cells in reverse: the last that you entered is the first that you leave. A program needs a place to keep cells in just that order. Press play to see the rest of the way.",
      ],
    ],
  },
  stack: {
    title: "The stack remembers",
    parts: [
      [
        "Now a program, the search, moves the walker. It keeps cells on a stack, which is like a pile of plates: to push is to put one on top, and to pop is to take the top one off. It pushes each cell that it enters, and pops when it is stuck.",
        "Last in, first out. So one pop is one step back, and the new top is the cell that the walker came from. A popped cell gets a cross.",
      ],
      [
        "Now the whole search, from the start. It pushes to go on, and pops to go back. Going back to try another way is called backtracking.",
        "At every moment the stack, read from its bottom, is the way from the start to the walker. The stack is the path.",
      ],
    ],
  },
  marks: {
    title: "Why mark the cells?",
    parts: [
      [
        "So far, the search has marked each cell as visited when it pushed it. Now take the marks away. The walker never turns straight back, but it cannot tell whether it has been in a cell before.",
        "In the same place, the same rule makes the same choice. Without marks the walker circles, and the stack grows until the memory is full.",
      ],
      [
        "Here is the same maze with the marks back. The walker has gone once round the wall in the middle.",
        "A marked cell is never pushed again, so the search must come to an end. Press play to see it find the way out.",
      ],
    ],
  },
  order: {
    title: "One direction at a time",
    parts: [
      [
        "Each entry of the stack is called a frame. Besides its cell, a frame remembers which direction to try next: that one is outlined, and those that it has tried are struck out. The walker has just come back from a dead end.",
        "After a pop, the frame beneath goes on from where it left off. So no direction is tried twice, and none is missed.",
      ],
      [
        "The order of the directions is ours to choose. Here is the same maze with another order.",
        "The search stops at the first path that it finds, and the order decides which that is. It need not be the shortest.",
      ],
    ],
  },
  "no-path": {
    title: "When there is no way",
    parts: [
      [
        "In this maze the flag is walled off. You can see that, but the search cannot: it knows only the cells next to its top. It has met dead ends, and has popped all the way back to the start.",
        "The stack holds every cell that may still have a way to try. So the search goes on for as long as anything is on it.",
      ],
      [
        "Now let it run from the start, until it can do no more.",
        "Even the start is popped, so every way has been tried. An empty stack proves that there is no path.",
      ],
    ],
  },
  recursion: {
    title: "Recursion",
    parts: [
      [
        "A recursive function calls itself. Here the function “walk” calls itself on a neighbour, and waits for that call to return. The code has no stack, but the computer keeps the waiting calls on one: the call stack.",
        "A call is a push, and a return is a pop. Each waiting call remembers its cell and its next direction, just as a frame does.",
      ],
      [
        "Now let the recursion run from the start, with the same order as before.",
        "It is the very same path, found by the very same steps. Recursion is the same search, with a stack that the computer keeps for you.",
      ],
    ],
  },
  queue: {
    title: "Swap in a queue",
    parts: [
      [
        "A queue is a line of waiting cells: they join at its tail. The search takes one cell out, and puts in all of its open, unvisited neighbours. Each remembers its parent, the cell that it was reached from.",
        "First in, first out. So every cell that is one move from the start comes out before any that is two moves away.",
      ],
      [
        "Now let the queue run from the start. At the flag, the parents lead back along a path.",
        "A queue reaches nearer cells first, so its path is always a shortest one. That is breadth-first search, and the stack's way is depth-first search. Now be the stack yourself.",
      ],
    ],
  },
};

export const learn = {
  name: "Learn",
  offer: "New to stacks? Take a ten-minute lesson.",
  start: "Begin",
  stages,
  stagesLabel: "Stages",
  done: " (done)",
  part: (nth: number, parts: number): string => `${nth} of ${parts}`,
  next: "Next",
  toPractice: "Go on to Practise",
  allAgain: "Reset all",
  order: (ways: string[]): string => `North is up. The search tries ${ways.join(", then ")}.`,
  wrong: (letter: string): string => `Not quite: it is ${letter}.`,
  row: (row: number, cells: string[]): string => `Row ${row}: ${cells.join(", ")}.`,

  yourWay: "your way",
  walkKeys: "Arrow keys walk.",
  go: (way: string): string => `Go ${way}`,
  at: (cell: string): string => `You are at ${cell}.`,
  canGo: (ways: string[]): string => `You can go ${ways.join(" or ")}.`,
  stuck: "You must go back. Choose how far.",
  arrived: "You have reached the flag.",
  lucky: "What luck: no dead end! Start again, and take another turning.",
  pushUnmarked: ": push it.",
  forEver: "Round and round for ever, so we stop it here.",

  backTo: {
    question: "This is a dead end. Which is the nearest cell behind you that still has a way to try?",
    right: (cell: string): string => `${cell} is the latest cell on the way that still has somewhere new to go.`,
    tooNear: (cell: string): string => `${cell} has no open, unvisited neighbour left, so go further back.`,
    tooFar: (cell: string): string => `On the way back to ${cell}, you pass a turning that has not been tried.`,
  },
  leaves: {
    question: "It is time to take a cell out. Which one comes out?",
    waits: (cell: string): string => `${cell} must wait for its turn.`,
  },
  returns: {
    question: "This is a dead end. Which call returns first?",
    waits: (cell: string): string => `walk${cell} is still waiting for the call that it made.`,
    rule: (cell: string): string => `Only the newest call, walk${cell}, is waiting for nothing.`,
  },
  holds: {
    question: "What will be on the stack when the walker reaches the flag?",
    everyCell: "Every cell that it entered",
    path: "The way from the start to the flag",
    exitAlone: "Only the flag's cell",
    popped: (pushes: number, pops: number, size: number): string =>
      `Of the ${count(pushes, "cell")} pushed, ${pops} led nowhere and were popped, which leaves ${size}.`,
    stays: (size: number): string => `A cell is popped only when it leads nowhere, so ${count(size, "cell")} stay.`,
  },
  ending: {
    question: "How will this search end?",
    found: {
      label: "It reaches the flag",
      whyNot: "The walker never gets to the flag.",
      why: (pushes: number, _pops: number): string => `It gets there after ${pushes} pushes.`,
    },
    exhausted: {
      label: "The stack becomes empty",
      whyNot: "Nothing is popped while there is a way on.",
      why: (pushes: number, pops: number): string =>
        `The search pushes the ${pushes} cells that it can reach, and pops all ${pops}.`,
    },
    limit: {
      label: "It never ends",
      whyNot: "A marked cell is not pushed again, and there are only so many cells.",
      why: (pushes: number, pops: number): string =>
        `An early direction always leads round the same cells, so the turning to the flag is never tried. It has made ${pushes} pushes and ${pops} pops when we stop it.`,
    },
  },
  move: {
    question: (top: string): string => `The top is ${top}. What does the search do next?`,
    push: (way: string): string => `Push ${way}`,
    noWayOn: (top: string): string => `Every neighbour of ${top} is a wall or visited, so pop it.`,
    visited: (cell: string): string => `${cell} is marked as visited.`,
    later: (way: string): string => `The way ${way} is open, but comes later in the order.`,
    tried: (way: string): string => `This frame has already tried ${way}.`,
  },
  length: {
    question: (moves: number): string =>
      `The dotted path, of ${count(moves, "move")}, is what the stack finds in its usual order. Will the new path be shorter or longer?`,
    labels: ["Shorter", "The same length", "Longer"],
    same: "The same directions in the same order never leave the dotted path.",
    parts: (cell: string, next: string): string => `At ${cell} the new path turns off, to ${next}.`,
    counts: (moves: number, others: number): string =>
      `It has ${count(moves, "move")}, and the dotted path has ${others}.`,
  },
};
