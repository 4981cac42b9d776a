// What passes between a sandbox and its owner.
import type { Diagnostic, Job, PackFiles, SourceFile } from "../runtime.ts";
import type { Trace } from "../trace.ts";

/** A run tells of its progress after each so many steps. */
export const stepsBetweenBeats = 500;

export interface Pace {
  /** It ends at its first step after these. */
  seconds: number;
  /** It tells of every step from the first of these to the second. */
  closely?: [number, number];
  /** It ends as soon as it reaches this step. */
  lastStep?: number;
}

export type Request =
  | { kind: "start"; gzipped: PackFiles }
  | { kind: "compile"; files: SourceFile[] }
  | { kind: "run"; job: Job; pace: Pace };

/** Each request has one reply, after any number of beats. */
export type Reply =
  | { kind: "beat"; steps: number }
  | { kind: "done"; value?: Diagnostic[] | Trace }
  /** The runtime threw, and is fit for nothing more. */
  | { kind: "failed"; message: string };

/** A new process or worker. */
export interface Connection {
  send(request: Request): void;
  kill(): void;
}

/** `onMessage` is given whatever comes out, which may be no `Reply` at all. */
export type Connect = (onMessage: (message: unknown) => void, onDeath: (message: string) => void) => Connection;
