import type { Recorder } from "../../recorder.ts";
import type { Swap } from "../../runtime.ts";
import { Event, firstNamedValue, mostSide } from "../../trace.ts";
import type { Cell } from "./cells.ts";
import { contentsOf } from "./containers.ts";
import type { Memory } from "./memory.ts";
import { type Extent, elementOf, extentOf } from "./places.ts";
import type { Pointers } from "./pointers.ts";

interface Grid {
  id: number;
  name: number;
  /** As last told, or -1. */
  rows: number;
  cols: number;
  told: number[][];
  /** How far the program has gone, which stands in for a side that is not known. */
  reach: { rows: number; cols: number };
  start: number;
  /** While it is as it was told: the ranges of addresses in which a write may change it. */
  ranges: [number, number][];
  hasMetSwap: boolean;
}

const mostGrids = 200;

/** Tells of each grid's accesses, and before each of them, of whatever else has changed the grid. */
export class Grids {
  private readonly recorder: Recorder;
  private readonly memory: Memory;
  private readonly pointers: Pointers;
  private readonly swap: Swap | undefined;
  private readonly grids = new Map<number, Grid>();
  private readonly unchanged = new Set<Grid>();
  /** The addresses that input was read into, until they are told. */
  readonly inputs = new Set<number>();

  constructor(recorder: Recorder, memory: Memory, pointers: Pointers, swap: Swap | undefined) {
    this.recorder = recorder;
    this.memory = memory;
    this.pointers = pointers;
    this.swap = swap;
  }

  /** Something that is not a cell's `set` may have written here. */
  touch(address: number, size: number): void {
    for (const grid of this.unchanged) {
      if (grid.ranges.some(([low, high]) => address < high && address + size > low)) this.unchanged.delete(grid);
    }
  }

  /** Brings a cell's grid up to date. It comes before a `get`, and before the write that a `set` tells of. */
  prepare(cell: Cell, isInside: boolean): void {
    const grid = this.gridOf(cell);
    if (!grid) return;
    const { reach } = grid;
    const { row, col } = cell;
    const isTold = row < mostSide && col < mostColumns(cell);
    const differs = isInside && isTold && grid.told[row]?.[col] !== this.valueAt(cell, cell.cols, col);
    if (isInside) Object.assign(reach, { rows: Math.max(reach.rows, row + 1), cols: Math.max(reach.cols, col + 1) });
    if (differs || !this.unchanged.has(grid) || grid.start !== (cell.rows ?? cell.cols).start) this.tell(grid, cell);
    if (this.swap && !grid.hasMetSwap && this.recorder.steps >= this.swap.notBefore) {
      grid.hasMetSwap = true;
      if (this.swapIn(this.swap.cells, cell)) this.tell(grid, cell);
    }
  }

  record(event: typeof Event.get | typeof Event.set, cell: Cell, isInside: boolean): void {
    const grid = this.gridOf(cell);
    if (!grid) return;
    const value = isInside ? this.valueAt(cell, cell.cols, cell.col) : 0;
    if (isInside && cell.col < grid.told[cell.row]?.length) grid.told[cell.row][cell.col] = value;
    this.recorder.add(event, grid.id, cell.row, cell.col, value);
  }

  private gridOf(cell: Cell): Grid | undefined {
    const outer = cell.rows ?? cell.cols;
    const key = (identityOf(outer) * 256 + cell.offset) * 2 + (cell.rows ? 1 : 0);
    if (!this.grids.has(key) && this.grids.size < mostGrids) {
      const [id, name] = [this.grids.size, this.recorder.name(outer.name + cell.field)];
      const reach = { rows: 0, cols: 0 };
      this.grids.set(key, { id, name, rows: -1, cols: -1, told: [], reach, start: 0, ranges: [], hasMetSwap: false });
    }
    return this.grids.get(key);
  }

  private tell(grid: Grid, cell: Cell): void {
    const outer = cell.rows ?? cell.cols;
    const rowCount = cell.rows?.length ?? 1;
    const length = Math.min(rowCount === Infinity ? grid.reach.rows : rowCount, mostSide);
    const rows = Array.from({ length }, (_, row) => this.rowAt(cell, row));
    const cols = Math.max(0, ...rows.map((row) => known(row.length)));
    if (grid.rows !== known(rowCount) || grid.cols !== cols) {
      Object.assign(grid, { rows: known(rowCount), cols });
      this.recorder.add(Event.grid, grid.id, grid.name, grid.rows, cols, cell.type.kind === "char" ? 1 : 0);
    }
    const span: [number, number] = [Infinity, 0];
    for (const [row, extent] of rows.entries()) {
      const width = Math.min(extent.length === Infinity ? grid.reach.cols : extent.length, mostColumns(cell));
      if (!extent.start) continue;
      this.tellRow(grid, cell, row, extent, width);
      span[0] = Math.min(span[0], extent.start);
      span[1] = Math.max(span[1], extent.start + width * extent.element.size);
    }
    grid.start = outer.start;
    grid.ranges = [span, [outer.start, outer.start + length * outer.element.size]];
    if (outer.holder) grid.ranges.push([outer.holder.address, outer.holder.address + 1]);
    this.unchanged.add(grid);
  }

  private tellRow(grid: Grid, cell: Cell, row: number, extent: Extent, width: number): void {
    grid.told[row] ??= [];
    const told = grid.told[row];
    // A string's terminator is a cell that may be read, and a row that has shrunk is told as zeros.
    const end = Math.max(told.length, width + (extent.isTerminated ? 1 : 0));
    for (let col = 0; col < end; col++) {
      const value = col < width ? this.valueAt(cell, extent, col) : 0;
      const address = extent.start + col * extent.element.size + cell.offset;
      const isInput = col < width && this.inputs.size > 0 && this.inputs.delete(address);
      if (isInput || value !== (told[col] ?? 0)) this.recorder.add(Event.fill, grid.id, row, col, value);
      told[col] = value;
    }
  }

  private rowAt({ rows, cols }: Cell, row: number): Extent {
    if (!rows) return cols;
    const holder = elementOf(rows, row);
    if (holder.type.kind === "array") return extentOf(holder);
    return holder.type.kind === "pointer" ? this.pointers.row(holder) : contentsOf(this.memory, holder);
  }

  private valueAt({ type, offset }: Cell, { start, element }: Extent, col: number): number {
    if (type.kind === "bit") return (this.memory.scalar(start + (col >> 3), type) >> (col & 7)) & 1;
    const value = this.memory.scalar(start + col * element.size + offset, type);
    return value < firstNamedValue ? value : firstNamedValue + this.recorder.name(String(value));
  }

  /** Gives whether the grid held every `from`. */
  private swapIn(cells: Int32Array, cell: Cell): boolean {
    const changes: [Extent, number, number][] = [];
    for (let at = 0; at < cells.length; at += 4) {
      const [row, col, from, to] = cells.subarray(at, at + 4);
      if (row >= (cell.rows?.length ?? 1)) return false;
      const extent = this.rowAt(cell, row);
      if (!extent.start || col >= extent.length || this.valueAt(cell, extent, col) !== from) return false;
      if (to !== from) changes.push([extent, col, to]);
    }
    const { type, offset } = cell;
    for (const [extent, col, to] of changes) {
      const address = elementOf(extent, col).address + offset;
      const others = this.memory.scalar(address, type) & ~(1 << (col & 7));
      this.memory.setScalar(address, type, type.kind === "bit" ? others | ((to & 1) << (col & 7)) : to);
    }
    return true;
  }
}

const known = (side: number) => (side === Infinity ? 0 : side);
const mostColumns = ({ rows }: Cell) => (rows ? mostSide : mostSide * mostSide);

/** A variable's grid is one grid in every call, so a maze that is passed by value does not become thousands. */
function identityOf({ holder, start }: Extent): number {
  let root = holder;
  while (root?.parent) root = root.parent;
  if (!holder || !root?.variable) return holder?.type.kind === "container" ? holder.address : start;
  return root.variable.id * 2 ** 27 + holder.address - root.address;
}
