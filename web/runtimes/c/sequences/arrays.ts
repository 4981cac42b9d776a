// Stacks and queues in arrays. The counter that an array is written by is its top, or its rear.
import { mostValues, Shape } from "../../trace.ts";
import { counting, frontAdvances, type Move, movesOf } from "./counters.ts";
import type { ArrayLog, Counter, Journal, Write } from "./journal.ts";
import { countBefore, later, type Moment, View } from "./view.ts";

export class ArrayView extends View {
  /** Several, if they lie side by side under one top. */
  readonly arrays: ArrayLog[];

  constructor(arrays: ArrayLog[]) {
    super(arrays[0].name, Shape.array);
    this.arrays = arrays;
  }
}

/** The writes that make one entry are within this many lines of one another. */
const mostStepsApart = 4;

const mostTops = 2;

export function arrayViews(journal: Journal): ArrayView[] {
  const groups = new Map<Counter, ArrayLog[]>();
  for (const log of journal.arrays.values()) {
    // A top that is passed by value is a new variable at each push. The caller's own is the one that it is read by.
    const writers = counting(log.writers);
    const isPassed = writers.length > mostTops && writers.every(({ values }) => values.length <= 2);
    for (const counter of isPassed ? counting(log.readers) : writers)
      groups.set(counter, [...(groups.get(counter) ?? []), log]);
  }
  return [...groups].flatMap(([top, arrays]) => downwardViewOf(top, arrays) ?? viewOf(top, arrays) ?? []);
}

/** A stack that grows from the end of its array is an ordinary one in a mirror. */
function downwardViewOf(top: Counter, arrays: ArrayLog[]): ArrayView | undefined {
  const last = arrays[0].length - 1;
  const [first, second] = top.values;
  if (!second || first.value < last || second.value !== first.value - 1) return undefined;
  const values = top.values.map((moment) => ({ ...moment, value: last - moment.value }));
  const mirrored = (log: ArrayLog) => new Map([...log.writes].map(([index, writes]) => [last - index, writes]));
  return viewOf(
    { ...top, values },
    arrays.map((log) => ({ ...log, writes: mirrored(log) })),
  );
}

function writesTo(log: ArrayLog, index: number): Write[] {
  return log.writes.get(index) ?? log.writes.get((index + log.length) % log.length) ?? [];
}

function writesWithin(log: ArrayLog, index: number, { from, to }: Move): Write[] {
  const writes = writesTo(log, index);
  return writes.slice(countBefore(writes, from), countBefore(writes, to));
}

/** How much of an entry was written around a move, from 0 to 1. */
function shareWritten(arrays: ArrayLog[], index: number, move: Move): number {
  const share = (log: ArrayLog) => {
    const parts = new Map(writesWithin(log, index, move).map(({ offset, size }) => [offset, size]));
    return Math.min(1, [...parts.values()].reduce((sum, size) => sum + size, 0) / log.entrySize);
  };
  return arrays.reduce((sum, log) => sum + share(log), 0) / arrays.length;
}

/** The entry that a move adds, and the moment when it is both counted and whole. */
function entryAt(arrays: ArrayLog[], index: number, move: Move): { moment: Moment; values: number[] } | undefined {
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

function viewOf(top: Counter, arrays: ArrayLog[]): ArrayView | undefined {
  const moves = movesOf(top, arrays[0].length);
  const ups = moves.filter(({ kind }) => kind === "up");
  const jumps = moves.filter(({ kind }) => kind === "jump").length;
  if (jumps > 2 + moves.length / 3) return undefined;

  // A top names either the last entry, or the place after it.
  const adding = moves.filter(({ kind }, at) => kind === "up" || at === 0);
  const [last, next] = [0, 1].map((bias) =>
    adding.reduce((sum, move) => sum + shareWritten(arrays, move.value - bias, move), 0),
  );
  const bias = next > last ? 1 : 0;
  if (ups.filter((move) => shareWritten(arrays, move.value - bias, move) > 0).length < ups.length / 2 - 1)
    return undefined;

  const isStack = moves.filter(({ kind }) => kind === "down").length > 1;
  const advances = isStack
    ? []
    : frontAdvances(
        arrays,
        ups.map(({ moment }) => moment),
        jumps + 2,
        top,
      );
  const view = new ArrayView(arrays);
  const live: { index: number; serial: number; moment: Moment }[] = [];
  let oldest = 0;
  let advanced = 0;
  const takeOldest = (until: number) => {
    for (; advances[advanced]?.time < until; advanced++) {
      if (oldest < live.length) view.take(later(advances[advanced], live[oldest].moment), live[oldest++].serial);
    }
  };
  for (const move of moves) {
    takeOldest(move.moment.time);
    const index = move.value - bias;
    const kept = move.kind === "jump" && advances.length ? -Infinity : index;
    while (move.kind !== "up" && live.length > oldest && live[live.length - 1].index > kept)
      view.take(move.moment, live.pop()?.serial ?? 0);
    // The first entry may be put in without a step of the top: `top = 0; stack[0] = start`.
    const isFirst = move.kind === "jump" && live.length === oldest && index >= 0 && index <= 1;
    const isCleared = isFirst && shareWritten(arrays, index + 2, move) > 0;
    const entry = move.kind === "up" || (isFirst && !isCleared) ? entryAt(arrays, index, move) : undefined;
    if (entry) live.push({ index, serial: view.push(entry.moment, entry.values), moment: entry.moment });
  }
  takeOldest(Infinity);
  // A loop that only clears an array is no sequence.
  const texts = new Set(view.changes.slice(0, 64).map(({ values }) => String(values)));
  return view.pushes === 1 || texts.size > 1 ? view : undefined;
}
