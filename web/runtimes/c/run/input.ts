import type { Recorder } from "../../recorder.ts";
import { End } from "../../trace.ts";
import type { Call } from "../sites.ts";
import type { Memory } from "./memory.ts";

/** A program may well read past the end a few times, as when it reads as many rows as its array has. */
const mostFailures = 200;

/** Notices a program that wants more input than it was given. */
export class InputWatch {
  private readonly recorder: Recorder;
  private readonly memory: Memory;
  private readonly hasInput: boolean;
  private failures = 0;
  /** A value was not there to read, and the program went on unawares. Then a crash is not its fault. */
  isStarved = false;
  /** The address of `std::cin`, if the program has it. */
  cin = 0;

  constructor(recorder: Recorder, memory: Memory, hasInput: boolean) {
    this.hasInput = hasInput;
    this.recorder = recorder;
    this.memory = memory;
  }

  afterRead(call: Call, result: number): void {
    if (!this.hasFailed(call, result)) return;
    if (!call.isResultUsed && /^(scanf|operator>>)$/.test(call.name)) this.isStarved = true;
    // With nothing to read at all, it would go on to search a maze that it was never given.
    if (this.isStarved && !this.hasInput) this.recorder.stop(End.input);
    this.fail();
  }

  fail(): void {
    if (++this.failures > mostFailures) this.recorder.stop(End.input);
  }

  private hasFailed({ name, result: pointer }: Call, result: number): boolean {
    if (name.endsWith("gets") || name === "fread") return result === 0;
    if (pointer === undefined) return result === -1;
    // Only `cin` counts, since a string stream is read to its end for each line. Its state lies in its virtual base.
    if (result !== this.cin) return false;
    const base = result + this.memory.word(this.memory.word(result) - 12);
    const failBit = 4;
    return (this.memory.word(base + 16) & failBit) !== 0;
  }
}
