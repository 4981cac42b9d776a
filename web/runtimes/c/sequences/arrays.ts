// Stacks and queues in arrays. The counter that an array is written by is its top, or its rear.
import { Shape } from "../../trace.ts";
import { counting, frontAdvances, movesOf } from "./counters.ts";
import { entryAt, shareWritten } from "./entries.ts";
import type { Journal } from "./journal.ts";
import type { ArrayLog, Counter } from "./logs.ts";
import { followReordering, isReordered } from "./reordered.ts";
import { later, type Moment, View } from "./view.ts";

export class ArrayView extends View {
  /** Several, if they lie side by side under one top. */
  readonly arrays: ArrayLog[];

  constructor(arrays: ArrayLog[]) {
    super(arrays[0].name, Shape.array);
    this.arrays = arrays;
  }
}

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

  const view = new ArrayView(arrays);
  if (isReordered(arrays, moves, bias)) {
    followReordering(view, arrays, moves, bias);
    return view;
  }

  // A queue's rear may be wound back afterwards, to clear its marks.
  const lastUp = ups.at(-1)?.moment.time ?? 0;
  const isStack = moves.filter(({ kind, moment }) => kind === "down" && moment.time < lastUp).length > 1;
  const advances = isStack
    ? []
    : frontAdvances(
        arrays,
        ups.map(({ moment }) => moment),
        jumps + 2,
        top,
      );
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
