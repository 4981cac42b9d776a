import type { ArrayLog, Counter } from "./logs.ts";
import type { Moment } from "./view.ts";

/** Those of an array's counters that may be a top, a rear or a front. */
export const counting = (counters: Set<Counter>): Counter[] =>
  [...new Set([...counters].flatMap((one) => (one.origin ? [one.origin, one] : one)))].filter(
    ({ resets, values }) => 3 * resets < values.length || resets === 0,
  );

/** One new value of a counter. The entry that it may add is written between `from` and `to`. */
export interface Move {
  moment: Moment;
  value: number;
  kind: "up" | "down" | "jump";
  from: number;
  to: number;
}

export function movesOf({ values }: Counter, length: number): Move[] {
  const moves: Move[] = [];
  for (const [at, moment] of values.entries()) {
    const { value } = moment;
    const before = values[at - 1]?.value;
    // A circular queue goes round in one move, or by stepping to its length and then back to 0.
    const last = moves[moves.length - 1];
    if (before === length && value === 0 && last?.kind === "up" && moment.step - last.moment.step <= 2) {
      last.to = values[at + 1]?.time ?? Infinity;
      continue;
    }
    const isUp = value === before + 1 || (before === length - 1 && value === 0 && length > 2);
    const kind = isUp ? "up" : value === before - 1 ? "down" : "jump";
    moves.push({ moment, value, kind, from: values[at - 1]?.time ?? -1, to: values[at + 1]?.time ?? Infinity });
  }
  return moves;
}

/**
 * When a queue's front moves on. It is a counter that the array is read by, and that follows the pushes while they
 * are still being made. A loop that looks through the array starts again too often to be one.
 */
export function frontAdvances(arrays: ArrayLog[], pushes: Moment[], restarts: number, rear?: Counter): Moment[] {
  const lastPush = pushes.at(-1)?.time ?? 0;
  let best: Moment[] = [];
  for (const front of counting(new Set(arrays.flatMap(({ readers }) => [...readers])))) {
    if (front === rear || front.origin) continue;
    const moves = movesOf(front, rear ? arrays[0].length : Infinity);
    const advances = moves.flatMap(({ kind, moment }) => (kind === "up" ? moment : []));
    const early = advances.filter(({ time }) => time < lastPush).length;
    const others = moves.filter(({ moment }) => moment.time < lastPush).length - early;
    // In a search of a cell or two, nothing is pushed after the first take.
    const follows = early > 0 || (pushes.length <= 2 && moves[0]?.moment.time < lastPush);
    if (follows && others <= restarts && early <= pushes.length + 1 && advances.length > best.length) best = advances;
  }
  return best;
}
