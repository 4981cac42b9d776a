import { Shape } from "../../trace.ts";
import { contentsOf, entriesOf, sizeOf } from "../run/containers.ts";
import type { Memory } from "../run/memory.ts";
import { nameOf, type Place } from "../run/places.ts";
import { unknownType } from "../types.ts";
import { frontAdvances } from "./counters.ts";
import type { Journal } from "./journal.ts";
import type { ArrayLog } from "./logs.ts";
import { View } from "./view.ts";

interface Entry {
  serial: number;
  values: number[];
}

/** What a container holds, in its own order. A priority queue's are in the order of their pushes. */
interface Mirror {
  view: View;
  entries: Entry[];
}

const adds = /^(push|emplace)(_back|_front)?$/;
const removes = /^pop(_back|_front)?$/;
const rearranges = /^(clear|erase|insert|assign|resize|swap|remove|remove_if|reverse|sort|operator=)$/;
const constructs = /^(vector|deque|list|stack|queue|priority_queue)$/;

/** The standard library's containers. An entry is read from the container, so `emplace` needs no care of its own. */
export class LibrarySequences {
  private readonly made: { view: View; log: ArrayLog | undefined }[] = [];
  private readonly journal: Journal;
  private readonly memory: Memory;
  /** By address. */
  private readonly mirrors = new Map<number, Mirror>();
  private sumsBefore: number[] = [];

  constructor(journal: Journal, memory: Memory) {
    this.journal = journal;
    this.memory = memory;
  }

  /** When the run is over. A vector that is never popped may be a queue, with an index for its front. */
  views(): View[] {
    for (const { view, log } of this.made) {
      if (!log || view.takes) continue;
      const advances = frontAdvances(
        [log],
        view.changes.map(({ moment }) => moment),
        2,
      );
      for (const [serial, moment] of advances.slice(0, view.pushes).entries()) view.take(moment, serial);
    }
    return this.made.map(({ view }) => view);
  }

  before(member: string, self: Place): void {
    if (constructs.test(member)) this.mirrors.delete(self.address);
    if (!isSequence(self) || !(adds.test(member) || removes.test(member))) return;
    const { view, entries } = this.mirrorOf(self);
    const size = this.size(self);
    if (entries.length !== size) this.compare(self);
    const isHeap = self.type.container === "priority_queue";
    if (adds.test(member)) {
      if (isHeap) this.sumsBefore = this.sumsOnPath(self, size, size);
      return;
    }
    const isFront = member === "pop_front" || self.type.container === "queue";
    const top = isHeap ? this.valuesAt(self, 0, 1)[0] : [];
    const at = isHeap ? entries.findIndex(({ values }) => same(values, top)) : isFront ? 0 : size - 1;
    const [taken] = entries.splice(at, 1);
    if (taken) view.take(this.journal.now(), taken.serial);
  }

  after(member: string, self: Place): void {
    if (!isSequence(self)) return;
    const isKnown = this.mirrors.has(self.address);
    if (isKnown && rearranges.test(member)) this.compare(self);
    if (!adds.test(member)) return;
    const { view, entries } = this.mirrorOf(self);
    const size = this.size(self);
    const isFront = member.endsWith("_front");
    const values =
      self.type.container === "priority_queue"
        ? this.sumsOnPath(self, size - 1, size).map((sum, at) => (sum - (this.sumsBefore[at] ?? 0)) | 0)
        : this.valuesAt(self, isFront ? 0 : size - 1, 1)[0];
    entries.splice(isFront ? 0 : entries.length, 0, { serial: view.push(this.journal.now(), values), values });
  }

  /** A push only reorders the entries between the new leaf and the root, so their sums grow by the new entry. */
  private sumsOnPath(self: Place, leaf: number, size: number): number[] {
    const sums: number[] = [];
    for (let index = leaf; index >= 0; index = (index - 1) >> 1) {
      const values = index < size ? this.valuesAt(self, index, 1)[0] : [];
      for (const [at, value] of values.entries()) sums[at] = (sums[at] ?? 0) + value;
    }
    return sums;
  }

  /** After any other change: takes the entries that have gone, and pushes those that are new. */
  private compare(self: Place): void {
    const mirror = this.mirrorOf(self);
    const old = new Map<string, Entry[]>();
    for (const entry of [...mirror.entries].reverse()) {
      if (!old.get(String(entry.values))?.push(entry)) old.set(String(entry.values), [entry]);
    }
    const now = this.valuesAt(self, 0, this.size(self)).map((values) => old.get(String(values))?.pop() ?? values);
    for (const { serial } of [...old.values()].flat()) mirror.view.take(this.journal.now(), serial);
    mirror.entries = now.map((one) =>
      Array.isArray(one) ? { serial: mirror.view.push(this.journal.now(), one), values: one } : one,
    );
  }

  private mirrorOf(self: Place): Mirror {
    let mirror = this.mirrors.get(self.address);
    if (!mirror) {
      mirror = { view: new View(nameOf(self), Shape.library, `std::${self.type.container}`), entries: [] };
      this.mirrors.set(self.address, mirror);
      const isVector = self.type.container === "vector";
      this.made.push({
        view: mirror.view,
        log: isVector ? this.journal.arrayOf(contentsOf(this.memory, self)) : undefined,
      });
    }
    return mirror;
  }

  /** A container that the program has overwritten may claim any size. */
  private size({ address, type }: Place): number {
    return Math.max(0, Math.min(sizeOf(this.memory, address, type), 2 ** 20));
  }

  private valuesAt({ address, type }: Place, first: number, count: number): number[][] {
    const addresses = entriesOf(this.memory, address, type, first, count);
    return addresses.map((entry) => this.memory.integers(entry, type.element ?? unknownType));
  }
}

const isSequence = ({ type }: Place) => type.container !== "basic_string" && type.element?.kind !== "bit";
const same = (a: number[], b: number[]) => a.every((value, at) => value === b[at]);
