import type { Cell, Direction, Search, WasmEngine } from "../../wasm/engine/index.ts";
import { sameCell } from "../board/same-cell.ts";
import type { FigureWords } from "../locales/en/figure.ts";
import type { Model } from "../state/model.ts";

export function orderText(order: Direction[], words: FigureWords): string {
  return words.joinDirections(order.map((direction) => words.shortDirections[direction]));
}

/** The start, the exit, a wall or an open cell. */
export function whatIsAt(cell: Cell, { outline, editor }: Model, words: FigureWords): string {
  const end = (["start", "exit"] as const).find((name) => sameCell(cell, outline[name]));
  return words.board.cursor[end ?? (editor.isWall(cell) ? "wall" : "open")];
}

export function searchTitle(search: Search, words: FigureWords): string {
  return words.searches[search][0];
}

export function searchRule(search: Search, words: FigureWords): string {
  return words.searches[search][1];
}

export function searchChoices(engine: WasmEngine, words: FigureWords): [Search, string, string][] {
  return engine.constants.searches.map(({ name }) => [name, ...words.searches[name]]);
}
