import type { ReadOptions } from "../api.ts";
import { asText, badOption, checkedCell, present, whole } from "../boundary/arguments.ts";
import type { Reading } from "../types.ts";
import type { WasmEngine } from "../wasm-engine.ts";

function wallSymbols(symbols: string): string {
  return asText(symbols ?? badOption("wall", symbols, "string")).normalize("NFKC");
}

export function checkedReadOptions(options: ReadOptions): ReadOptions {
  const { wall, start, exit, grid } = present("options", options, "wall, start, exit, grid");
  return {
    wall: wall === undefined ? undefined : [wall].flat().map(wallSymbols),
    start: start === undefined ? undefined : checkedCell("start", start),
    exit: exit === undefined ? undefined : checkedCell("exit", exit),
    grid: grid === undefined ? undefined : whole("grid", grid, 1, 1e9),
  };
}

export function readText(engine: WasmEngine, text: string, options: ReadOptions = {}): Reading {
  return engine.wasm.readMaze(engine.utf8(text), checkedReadOptions(options));
}
