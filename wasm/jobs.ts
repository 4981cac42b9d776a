// Long work, done a slice at a time. Ending the iteration early cancels it and frees its memory.
import type { Generator as RawGenerator, Report as RawReport } from "#bindings";
import type { Maze } from "./api.ts";
import { Handle } from "./handle.ts";

export interface ReportEnd {
  found: boolean;
  hitLimit: boolean;
}

export class ReportJob extends Handle<RawReport> {
  /** Yields pieces of text, some of them empty. */
  *run(): Generator<string, ReportEnd> {
    try {
      while (!this.raw.done()) yield this.raw.next();
      return { found: this.raw.found(), hitLimit: this.raw.hitLimit() };
    } finally {
      this.dispose();
    }
  }
}

export class GenerateJob extends Handle<RawGenerator> {
  /** Yields its progress, from 0 to 1. */
  *run(): Generator<number, Maze> {
    try {
      while (!this.raw.advance(100_000)) yield this.raw.progress();
      return this.raw.maze();
    } finally {
      this.dispose();
    }
  }
}

export function finish<T>(job: Generator<unknown, T>): T {
  let slice = job.next();
  while (!slice.done) slice = job.next();
  return slice.value;
}
