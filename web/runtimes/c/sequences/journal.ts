// Whether `top` names the last entry or the next, and when an entry is whole, shows only in what the program does
// afterwards. So a run is first written down here, and its sequences are worked out when it is over.
import type { Recorder } from "../../recorder.ts";
import { isNarrow, mostPartLength } from "../run/cells.ts";
import type { Memory } from "../run/memory.ts";
import { type Block, type Extent, entryOf, type Place } from "../run/places.ts";
import { ringCounter } from "../sites.ts";
import { isNode } from "../types.ts";
import type { ArrayLog, Counter, Link, NodeLog } from "./logs.ts";
import type { Moment } from "./view.ts";

const beforeAll: Moment = { time: 0, position: 0, step: 0 };
const mostEntryBytes = 256;

export class Journal {
  private readonly recorder: Recorder;
  private readonly memory: Memory;
  private time = 0;
  readonly arrays = new Map<Block | number, ArrayLog>();
  readonly nodes = new Map<Block, NodeLog>();
  readonly links: Link[] = [];
  /** By address. */
  private readonly counters = new Map<number, Counter>();
  private readonly liveLinks = new Map<number, Link>();

  constructor(recorder: Recorder, memory: Memory) {
    this.recorder = recorder;
    this.memory = memory;
  }

  now(): Moment {
    return { time: ++this.time, position: this.recorder.position, step: this.recorder.steps };
  }

  /** Another variable or block now lies here. The counters of a large struct are at its two ends. */
  forget(address: number, size: number): void {
    for (let offset = 0; offset < size; offset += 4) {
      if (offset === 32) offset = Math.max(offset, (size - 32) & ~3);
      this.counters.delete(address + offset);
      this.liveLinks.delete(address + offset);
    }
  }

  /** `source` is the address of the integer that the new value was worked out from, or 0. */
  integerStored({ address, type, extent }: Place, before: number, source: number): void {
    if (extent && extent.length > mostPartLength) return;
    const isNew = !this.counters.has(address);
    const counter = this.counterAt(address, source === address ? before : undefined);
    const origin = source === address ? undefined : this.counters.get(source);
    counter.origin = isNew || counter.origin === origin ? origin : undefined;
    this.note(counter, this.memory.scalar(address, type));
  }

  pointerStored(slot: Place, target: Place): void {
    const { element } = slot.type;
    if (slot.type.kind !== "pointer" || !element) return;
    if (isNode(element)) this.linkStored(slot, target);
    if (!target.extent || target.extent.length === 1) return;
    const counter = this.counterAt(slot.address, undefined);
    const count = counter.values.length;
    this.note(counter, target.index);
    if (target.pointer !== slot.address && count > 0 && counter.values.length > count) counter.resets++;
  }

  read(place: Place): void {
    const entry = sequenceEntryOf(place);
    if (!entry?.extent || entry.extent.length === 1 || !(entry.counter || entry.pointer)) return;
    const log = this.arrayOf(entry.extent);
    this.addCounters(log.readers, entry);
    // What an initialiser or a library put there counts as written when it is first read.
    if (log.writes.has(entry.index)) return;
    const values = this.memory.integers(entry.address, entry.type);
    log.writes.set(entry.index, [{ ...this.now(), offset: -1, size: entry.type.size, values }]);
  }

  written(place: Place, size: number): void {
    const entry = sequenceEntryOf(place);
    if (!entry?.extent || size > entry.type.size) return;
    const node = this.nodeOf(entry);
    if (node ? place.type.kind === "pointer" : entry.extent.length === 1) return;
    if (entry.counter === ringCounter) this.noteRing(this.arrayOf(entry.extent), entry.index);
    const { time, position, step } = this.now();
    const values = this.memory.integers(entry.address, entry.type);
    const write = { time, position, step, offset: place.address - entry.address, size, values };
    if (node) {
      node.writes.push(write);
      return;
    }
    const log = this.arrayOf(entry.extent);
    this.addCounters(log.writers, entry);
    if (!log.writes.get(entry.index)?.push(write)) log.writes.set(entry.index, [write]);
  }

  freed(block: Block | undefined): void {
    const node = block && this.nodes.get(block);
    if (node) node.freed = this.now();
  }

  arrayOf({ name, block, holder, start, length, element }: Extent): ArrayLog {
    // A vector's elements move as it grows.
    const key = block ?? (holder?.type.container ? holder.address : start) * mostEntryBytes + element.size;
    let log = this.arrays.get(key);
    if (!log) {
      log = { name, length, entrySize: element.size, writes: new Map(), writers: new Set(), readers: new Set() };
      this.arrays.set(key, log);
    }
    log.length = length;
    return log;
  }

  /** A queue with no variable for its rear is given one, which is the index last written. */
  private noteRing(log: ArrayLog, index: number): void {
    log.rear ??= { values: [], resets: 0 };
    log.writers.add(log.rear);
    this.note(log.rear, index);
  }

  private addCounters(counters: Set<Counter>, { counter, pointer }: Place): void {
    if (counter && counter !== ringCounter) counters.add(this.counterAt(counter, this.memory.word(counter)));
    const moving = this.counters.get(pointer);
    if (moving) counters.add(moving);
  }

  private counterAt(address: number, first: number | undefined): Counter {
    let counter = this.counters.get(address);
    if (!counter) {
      counter = { values: first === undefined ? [] : [{ ...beforeAll, value: first }], resets: 0 };
      this.counters.set(address, counter);
    }
    return counter;
  }

  private note({ values }: Counter, value: number): void {
    if (values[values.length - 1]?.value === value) return;
    values.push({ time: ++this.time, position: this.recorder.position, step: this.recorder.steps, value });
  }

  private nodeOf({ extent, type, address }: Place): NodeLog | undefined {
    if (!extent?.block || extent.length !== 1 || !isNode(type)) return undefined;
    if (!this.nodes.has(extent.block)) {
      // `new Node{r, c, top}` is filled in before any pointer has given it a type.
      const born = this.now();
      const values = this.memory.integers(address, type);
      const writes = values.some(Boolean) || extent.block.isFilled ? [{ ...born, offset: -1, size: 0, values }] : [];
      this.nodes.set(extent.block, { born, writes });
    }
    return this.nodes.get(extent.block);
  }

  private linkStored(slot: Place, target: Place): void {
    let link = this.liveLinks.get(slot.address);
    if (!link) {
      link = { slot, targets: [], address: 0 };
      this.liveLinks.set(slot.address, link);
      this.links.push(link);
    }
    const { address: last } = link;
    const node = this.nodeOf(target);
    // A node's data may have been written through a pointer of its own.
    const values = node?.writes.length === 0 ? this.memory.integers(target.address, target.type) : [];
    if (values.some(Boolean) || (values.length && !target.type.fields?.some(({ type }) => type.kind !== "pointer")))
      node?.writes.push({ ...this.now(), offset: -1, size: 0, values });
    const pointsToLast = ({ offset, type }: { offset: number; type: Place["type"] }) =>
      type.element === target.type && this.memory.word(target.address + offset) === last;
    const leadsToLast = last !== 0 && (target.type.fields?.some(pointsToLast) ?? false);
    link.address = target.address;
    link.targets.push({ ...this.now(), node, leadsToLast });
  }
}

/** The element of a list-like array that a place lies in: `stack[top]` for `stack[top].pos[0]`, but no grid's cell. */
function sequenceEntryOf(place: Place): Place | undefined {
  const entry = entryOf(place);
  const holder = entry?.extent?.holder;
  if (!entry?.extent || entry.type.size > mostEntryBytes || entry.type.kind === "bit") return undefined;
  const outer = entryOf(holder);
  if (!outer?.extent || !holder) return entry;
  const isPart = outer === holder ? isNarrow(entry.extent, outer.extent) : entry.extent.length <= mostPartLength;
  if (isPart) return sequenceEntryOf(outer);
  // The rows of `int queue[2][100]` are arrays side by side.
  return outer !== holder || outer.extent.length <= mostPartLength ? entry : undefined;
}
