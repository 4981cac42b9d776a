// The functions that the C library here lacks, or that the tracer must hear of.
import type { Recorder } from "../../recorder.ts";
import { End } from "../../trace.ts";
import type { InputWatch } from "./input.ts";
import type { Memory } from "./memory.ts";
import type { Wasi } from "./wasi.ts";

export interface Surroundings {
  recorder: Recorder;
  memory: Memory;
  wasi: Wasi;
  input: InputWatch;
  /** The program uses what `getch` gives, as in a menu. */
  usesKeys: boolean;
  /** It reads its input in some other way too. */
  readsInput: boolean;
  catches: boolean;
}

const pageBytes = 65536;
const enterKey = 13;
const nothing = () => 0;

function getch({ wasi, input, usesKeys, readsInput }: Surroundings): number {
  const key = usesKeys && !readsInput ? wasi.key() : undefined;
  // A menu that no key answers would look like an endless loop.
  if (usesKeys && key === undefined) input.fail();
  return key === undefined || key === 10 ? enterKey : key;
}

function sbrk({ memory, recorder }: Surroundings, bytes: number): number {
  try {
    return memory.grow(Math.ceil((bytes >>> 0) / pageBytes));
  } catch {
    return recorder.stop(End.memory);
  }
}

/** A program that would have caught it is not at fault. */
const thrown = ({ recorder, catches }: Surroundings) =>
  catches ? recorder.stop(End.unsupported, "catch") : recorder.stop(End.error, "uncaught exception");

export const provided: Record<string, (around: Surroundings, first: number) => number | bigint> = {
  system: nothing,
  Sleep: nothing,
  _sleep: nothing,
  getch,
  _getch: getch,
  kbhit: nothing,
  GetTickCount: ({ wasi }) => wasi.now(),
  clock: ({ wasi }) => BigInt(wasi.now()) * 1_000_000n,
  __wrap_sbrk: sbrk,
  __wrap_abort: ({ recorder }) => recorder.stop(End.error, "abort"),
  __cxa_allocate_exception: thrown,
  __cxa_throw: thrown,
  __cxa_rethrow: thrown,
};

export const isProvided = (name: string): boolean => Object.hasOwn(provided, name);
