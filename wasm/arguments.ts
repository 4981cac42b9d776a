// A release build of embind checks nothing: it would turn 2.5 into 2, and NaN or 2³² into 0.
import type { Cell, Maze, ReadOptions } from "./api.ts";
import { refuse } from "./refusal.ts";

export const maxUnsigned = 2 ** 32 - 1;

export function badOption(name: string, value: unknown, allowed: string): never {
  return refuse("bad_option", `${name} = ${String(value).slice(0, 40)} (${allowed})`);
}

export function whole(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most) badOption(name, value, `${least}…${most}`);
  return value;
}

/** The place of a value among those allowed, which is how the core's enums cross the boundary. */
export function choice<T extends string>(name: string, value: T, allowed: readonly T[]): number {
  return allowed.includes(value) ? allowed.indexOf(value) : badOption(name, value, allowed.join(", "));
}

/** Brings a whole number into 32 bits while keeping it out of range, so that the core refuses it by name. */
export function coordinate(name: string, value: number): number {
  if (!Number.isInteger(value)) badOption(name, value, "0, 1, 2…");
  return Math.max(-1e9, Math.min(value, 1e9));
}

export function checkedCell(name: string, cell: Cell): Cell {
  return { row: coordinate(`${name}.row`, cell?.row), col: coordinate(`${name}.col`, cell?.col) };
}

export function checkedMaze(maze: Maze): Maze {
  const rows = coordinate("rows", maze?.rows);
  const cols = coordinate("cols", maze.cols);
  // Not instanceof, which fails for an array made in another frame.
  if (!ArrayBuffer.isView(maze.walls) || maze.walls.BYTES_PER_ELEMENT !== 1) {
    badOption("walls", typeof maze.walls, "Uint8Array");
  }
  return {
    rows,
    cols,
    walls: maze.walls,
    start: checkedCell("start", maze.start),
    exit: checkedCell("exit", maze.exit),
  };
}

export function checkedReadOptions({ wall, start, exit }: ReadOptions): ReadOptions {
  return {
    wall: wall === undefined ? undefined : [wall].flat().map((symbols) => String(symbols).normalize("NFKC")),
    start: start && checkedCell("start", start),
    exit: exit && checkedCell("exit", exit),
  };
}
