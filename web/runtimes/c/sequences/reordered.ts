// An array whose entries move: a heap, a sorted list, or a queue that shifts down. Its size says when an entry comes
// or goes, and its contents say which.
import { mostValues } from "../../trace.ts";
import type { Move } from "./counters.ts";
import { entryAt, lastWrites } from "./entries.ts";
import type { ArrayLog } from "./logs.ts";
import { countBefore, later, type Moment, type View } from "./view.ts";

interface Entry {
  values: number[];
  key: string;
  moment: Moment;
}

/** Each move looks at every entry, so a very long run is followed only so far. */
const mostLooks = 1_000_000;

/** Whether, while it was in use, an entry under the top became a copy of the top one, or the top a copy of its neighbour. */
export function isReordered(arrays: ArrayLog[], moves: Move[], bias: number): boolean {
  if (!moves.some(({ kind }) => kind === "down")) return false;
  const moments = moves.map(({ moment }) => moment);
  const [log] = arrays;
  for (const [index, writes] of log.writes) {
    for (const { time, values, offset, size } of writes) {
      const at = countBefore(moments, time) - 1;
      if (at < 0 || at === moves.length - 1 || offset < 0) continue;
      const top = Math.max(moves[at].value, moves[at - 1]?.value ?? 0) - bias;
      const was = (other: number) => String(lastWrites([log], other, time)[0]?.values);
      const source = index < top ? top : index - 1;
      const isCopy = index <= top && was(index) !== String(values) && was(source) === String(values);
      // A top that is written field by field may pass through its neighbour's values.
      if (index === top && size < log.entrySize) continue;
      if (isCopy && values.length > 1) return true;
    }
  }
  return false;
}

export function followReordering(view: View, arrays: ArrayLog[], moves: Move[], bias: number): void {
  const live: (Entry & { serial: number })[] = [];
  let looks = 0;
  const contents = (top: number, count: number, time: number): Entry[] =>
    Array.from({ length: count }, (_, below) => lastWrites(arrays, top - below, time)).flatMap((writes) => {
      const values = writes.flatMap((write) => write.values).slice(0, mostValues);
      return writes.length ? { values, key: String(values), moment: writes.reduce<Moment>(later, writes[0]) } : [];
    });

  for (const move of moves) {
    looks += live.length;
    if (looks > mostLooks) return;
    const top = move.value - bias;
    if (move.kind === "down") {
      // By the next move this one has settled, but that one may have begun too.
      const gone = without(live, contents(top, live.length - 1, move.to));
      const taken = without(gone, contents(top, live.length - 1, move.moment.time)).at(-1) ?? gone.at(-1);
      if (taken) view.take(move.moment, live.splice(live.indexOf(taken), 1)[0].serial);
      continue;
    }
    if (move.kind === "jump") for (const { serial } of live.splice(0)) view.take(move.moment, serial);
    const plain = move.kind === "up" || top >= 0 ? entryAt(arrays, top, move) : undefined;
    if (!plain) continue;
    const added = without(contents(top, live.length + 1, move.to), live);
    const isPlain = !added.length || added.some(({ key }) => key === String(plain.values));
    const { values, moment } = isPlain ? plain : added[0];
    live.push({ values, key: String(values), moment, serial: view.push(later(move.moment, moment), values) });
  }
}

/** Each of `others` cancels one equal entry. */
function without<Kept extends Entry>(entries: Kept[], others: Entry[]): Kept[] {
  const counts = new Map<string, number>();
  for (const { key } of others) counts.set(key, (counts.get(key) ?? 0) + 1);
  return entries.filter(({ key }) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}
