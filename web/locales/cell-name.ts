import type { Base, Cell } from "../../wasm/engine/index.ts";

export function cellName({ row, col }: Cell, base: Base): string {
  return `(${row + base},${col + base})`;
}
