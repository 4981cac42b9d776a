// What the journal keeps of a run.
import type { Place } from "../run/places.ts";
import type { Moment } from "./view.ts";

export interface Write extends Moment {
  /** The part of the entry that was written. */
  offset: number;
  size: number;
  /** The entry's integers afterwards. */
  values: number[];
}

export interface ArrayLog {
  name: string;
  length: number;
  entrySize: number;
  /** By index. */
  writes: Map<number, Write[]>;
  /** The counters that it was written and read by. */
  writers: Set<Counter>;
  readers: Set<Counter>;
  rear?: Counter;
}

/** An integer, or a pointer into an array, whose value is then its index. */
export interface Counter {
  values: (Moment & { value: number })[];
  /** How often a pointer was set from another, and not moved from where it was. A top seldom is, and a cursor often. */
  resets: number;
  /** The counter that each of its values was copied from, as in `int slot = ++top`. */
  origin?: Counter;
}

export interface NodeLog {
  born: Moment;
  writes: Write[];
  freed?: Moment;
}

/** A pointer to the nodes of a linked list. */
export interface Link {
  slot: Place;
  targets: (Moment & { node: NodeLog | undefined; leadsToLast: boolean })[];
  address: number;
}
