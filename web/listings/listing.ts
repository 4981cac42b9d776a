import type { Cell, Direction, Search, Step } from "../../wasm/api.ts";
import type { Base } from "../../wasm/types.ts";
import allPaths from "./all-paths.c";
import astar from "./astar.c";
import header from "./maze.h";
import queue from "./queue.c";
import recursive from "./recursive.c";
import stack from "./stack.c";

export type Program = Search | "recursive";

/** A line that ends in `//@ tag` is lit by the steps with that tag. */
export interface Line {
  text: string;
  tag?: string;
}

const sources: Record<Program, string> = { stack, recursive, queue, astar, "all-paths": allPaths };

export function tagOf(step: Step): string {
  return step.kind === "push" && !step.direction ? "start" : step.kind;
}

export function linesOf(listing: string): Line[] {
  return listing
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text, tag] = line.split(" //@ ");
      return { text, tag };
    });
}

/** The C file with its header written in, set to a course's directions and numbering. */
export function cListing(program: Program, order: Direction[], offsets: Cell[], base: Base): string {
  const diagonals = offsets.some(({ row, col }) => row && col);
  return sources[program]
    .replace('#include "maze.h"', header.trimEnd())
    .replace("BASE 0", `BASE ${base}`)
    .replace("DIAGONALS 0", `DIAGONALS ${Number(diagonals)}`)
    .replace(/DIRS 4 .*/, `DIRS ${order.length} /* ${order.join(" ")} */`)
    .replace(/dr\[\] = .*/, `dr[] = {${offsets.map(({ row }) => row).join(", ")}};`)
    .replace(/dc\[\] = .*/, `dc[] = {${offsets.map(({ col }) => col).join(", ")}};`);
}
