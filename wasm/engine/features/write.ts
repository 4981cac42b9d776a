import type { Report as RawReport } from "#wasm/full";
import type { Maze, WalkOptions } from "../api.ts";
import { choice, namesOf } from "../boundary/arguments.ts";
import { Handle } from "../boundary/handle.ts";
import { unwrap } from "../boundary/refusal.ts";
import type { Base, Format } from "../types.ts";
import type { WasmEngine } from "../wasm-engine.ts";

export interface ReportOptions extends WalkOptions {
  format: string;
  base: Base;
  warnings?: string[];
}

export interface ReportEnd {
  found: boolean;
  hitLimit: boolean;
}

export class ReportJob extends Handle<RawReport> {
  *run(): Generator<string, ReportEnd> {
    try {
      while (!this.raw.done()) yield this.raw.next();
      return { found: this.raw.found(), hitLimit: this.raw.hitLimit() };
    } finally {
      this.dispose();
    }
  }
}

/** In both lists, the first is the default. */
export function mazeFormats(engine: WasmEngine): Format[] {
  return engine.wasm.mazeFormats();
}

export function answerFormats(engine: WasmEngine): Format[] {
  return engine.wasm.answerFormats();
}

/** As a drawing, unless another format is named. */
export function writeMaze(engine: WasmEngine, maze: Maze, format?: string, base: Base = 0): string {
  const place = format === undefined ? 0 : choice("format", format, namesOf(mazeFormats(engine)));
  return unwrap(engine.wasm.writeMaze(engine.checkedMaze(maze), place, base));
}

/** Yields the answer's text in pieces, some of them empty. Ending it early frees its memory. */
export function* report(engine: WasmEngine, maze: Maze, options: ReportOptions): Generator<string, ReportEnd> {
  const [checked, settled] = [engine.checkedMaze(maze), engine.coreOptions(options)];
  const format = choice("format", options.format, namesOf(answerFormats(engine)));
  const warnings = JSON.stringify(options.warnings ?? []);
  return yield* new ReportJob(engine.walkBytes(checked, settled), () =>
    unwrap(engine.wasm.report(checked, settled, format, options.base, warnings)),
  ).run();
}
