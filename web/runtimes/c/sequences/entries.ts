// What an array's entries held, and when.
import { mostValues } from "../../trace.ts";
import type { Move } from "./counters.ts";
import type { ArrayLog, Write } from "./logs.ts";
import { countBefore, type Moment } from "./view.ts";

/** The writes that make one entry are within this many lines of one another. */
const mostStepsApart = 4;

function writesTo(log: ArrayLog, index: number): Write[] {
  return log.writes.get(index) ?? log.writes.get((index + log.length) % log.length) ?? [];
}

function writesWithin(log: ArrayLog, index: number, { from, to }: Move): Write[] {
  const writes = writesTo(log, index);
  return writes.slice(countBefore(writes, from), countBefore(writes, to));
}

/** How much of an entry was written around a move, from 0 to 1. */
export function shareWritten(arrays: ArrayLog[], index: number, move: Move): number {
  const share = (log: ArrayLog) => {
    const parts = new Map(writesWithin(log, index, move).map(({ offset, size }) => [offset, size]));
    return Math.min(1, [...parts.values()].reduce((sum, size) => sum + size, 0) / log.entrySize);
  };
  return arrays.reduce((sum, log) => sum + share(log), 0) / arrays.length;
}

/** The entry that a move adds, and the moment when it is both counted and whole. */
export function entryAt(
  arrays: ArrayLog[],
  index: number,
  move: Move,
): { moment: Moment; values: number[] } | undefined {
  const writes = arrays.flatMap((log, array) => writesWithin(log, index, move).map((write) => ({ write, array })));
  if (!writes.length && (move.kind !== "up" || move.to === Infinity)) return undefined;
  const parts = new Set<number>();
  let moment = move.moment;
  let hasBegun = false;
  for (const { write, array } of writes.sort((a, b) => a.write.time - b.write.time)) {
    const part = write.offset * arrays.length + array;
    if (write.time > move.moment.time) {
      const isNear = write.step - moment.step <= mostStepsApart;
      // An entry that was there before, and is written anew just after the move, is not whole until then.
      if (!hasBegun && move.moment.step - writes[0].write.step > mostStepsApart && isNear) parts.clear();
      if (parts.size && (parts.has(part) || !isNear)) break;
      hasBegun = true;
      moment = write;
    }
    parts.add(part);
  }
  const values = arrays.flatMap((log) => {
    const all = writesTo(log, index);
    return all[countBefore(all, moment.time + 1) - 1]?.values ?? all[0]?.values.map(() => 0) ?? [];
  });
  return values.length ? { moment, values: values.slice(0, mostValues) } : undefined;
}

/** The last write to an entry before a time, in each of the arrays. */
export const lastWrites = (arrays: ArrayLog[], index: number, time: number): Write[] =>
  arrays.flatMap((log) => writesTo(log, index)[countBefore(writesTo(log, index), time) - 1] ?? []);
