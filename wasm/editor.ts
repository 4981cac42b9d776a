import type { Editor as RawEditor, Walk as RawWalk } from "#bindings";
import type { Cell, Maze, WalkOptions } from "./api.ts";
import { checkedMaze, coordinate } from "./arguments.ts";
import { Handle } from "./handle.ts";
import { unwrap } from "./refusal.ts";
import { type Outline, type Result, type Tool, tools } from "./types.ts";
import type { WalkHandle } from "./walk.ts";

export type MakeWalk = (size: Outline, options: WalkOptions, make: (options: object) => RawWalk) => WalkHandle;

/** A maze being drawn, with its undo history. Methods that return a boolean say whether they changed it. */
export class Editor extends Handle<RawEditor> {
  readonly #makeWalk: MakeWalk;

  constructor(makeWalk: MakeWalk, bytes: number, make: () => RawEditor) {
    super(bytes, make);
    this.#makeWalk = makeWalk;
  }

  /** A copy. */
  maze(): Maze {
    return this.raw.maze();
  }

  outline(): Outline {
    return this.raw.outline();
  }

  isWall(cell: Cell): boolean {
    return this.raw.isWall(cell);
  }

  walk(options: WalkOptions): WalkHandle {
    return this.#makeWalk(this.outline(), options, (checked) => this.raw.walk(checked));
  }

  link(): Result<string> {
    return this.raw.link();
  }

  stroke(tool: Tool, from: Cell, to: Cell): boolean {
    return this.raw.stroke(tools.indexOf(tool), from, to);
  }

  endStroke(): boolean {
    return this.raw.endStroke();
  }

  cancelStroke(): boolean {
    return this.raw.cancelStroke();
  }

  replace(maze: Maze): void {
    unwrap(this.raw.replace(checkedMaze(maze)));
  }

  resize(rows: number, cols: number): void {
    unwrap(this.raw.resize(coordinate("rows", rows), coordinate("cols", cols)));
  }

  clear(): void {
    this.raw.clear();
  }

  get canUndo(): boolean {
    return this.raw.canUndo();
  }

  get canRedo(): boolean {
    return this.raw.canRedo();
  }

  undo(): boolean {
    return this.raw.undo();
  }

  redo(): boolean {
    return this.raw.redo();
  }
}
