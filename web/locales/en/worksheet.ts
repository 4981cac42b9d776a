import { count } from "./count.ts";

export const worksheet = {
  print: "Print a worksheet",
  printKey: "Print the key",
  blocked: "This frame does not allow printing. Open the maze in a page of its own.",
  title: "Maze worksheet",
  key: "Answer key",
  name: "Name:",
  number: (place: number): string => `No. ${place}`,
  id: (id: string): string => `ID: ${id}`,
  maze: (maze: number, mazes: number): string => `Maze ${maze} of ${mazes}`,
  task: (search: string, rule: string, start: string, exit: string, order: string): string =>
    `Search: ${search}. ${rule} Go from ${start} to ${exit}, trying directions in the order ${order}. Cells are (row, column).`,
  writeSizes: "Write down each cell that goes in or comes out, the start first, and how many are then held.",
  writeCosts: (estimate: string): string =>
    `h is ${estimate}. Of cells with the same f, the newest leaves first. A waiting cell goes in again if a shorter way reaches it. Write down each cell that goes in or comes out, the start first, and its f.`,
  estimates: {
    sides: "the distance to the exit in rows plus that in columns",
    diagonals: "the distance to the exit in rows or in columns, whichever is larger",
    edge: "the distance to the nearest side",
  },
  spareLines: "You may not need every line.",
  firstMoves: (moves: number): string => `Stop after ${moves} lines.`,
  columns: ["#", "move", "cell"],
  size: "size",
  stackMoves: { push: "push", pop: "pop" },
  queueMoves: { push: "in", pop: "out" },
  dropped: "pop, drop",
  path: "Path:",
  paths: "Paths, in the order found:",
  firstPaths: (paths: number): string => `Paths, in the order found (stop after ${paths}):`,
  pathTooLong: "The path is too long to write out.",
  shortestDrawn: "The picture shows the shortest path found.",
  pathCut: (cells: number): string => `(${count(cells, "cell")}; the middle is left out)`,
  pathsCut: (listed: number): string => `The list stops after ${count(listed, "path")}.`,
  movesCut: (moves: number, listed: number): string =>
    `The trace has ${count(moves, "line")}. Only the first ${listed} are listed.`,
  pathCount: (paths: number): string => `${count(paths, "path")} in all:`,
  pathsSoFar: (paths: number): string => `The search stopped at its step budget, after ${count(paths, "path")}:`,
  stopped: "The search stopped at its step budget, before it found a path.",
  noPath: "There is no path.",
};
