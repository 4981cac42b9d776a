import type { Recorder } from "../../recorder.ts";
import { End, Event } from "../../trace.ts";
import type { LibrarySequences } from "../sequences/library.ts";
import type { Call } from "../sites.ts";
import { bitType, charType, type Type } from "../types.ts";
import type { Accesses } from "./accesses.ts";
import type { Cell } from "./cells.ts";
import { contentsOf, isContiguous, sizeOf } from "./containers.ts";
import type { Frame, Frames } from "./frames.ts";
import type { Grids } from "./grids.ts";
import type { Memory } from "./memory.ts";
import { elementOf, extentOf, nameOf, narrow, Place } from "./places.ts";
import { typed } from "./pointers.ts";

export interface LibraryParts {
  recorder: Recorder;
  memory: Memory;
  frames: Frames;
  grids: Grids;
  accesses: Accesses;
  sequences: LibrarySequences;
}

const stringType: Type = { kind: "container", container: "basic_string", size: 12, element: charType };
const needsEntry = new Set(["top", "front", "back", "pop", "pop_front", "pop_back"]);
const onlyReads = new Set(["printf", "fprintf", "puts", "strlen", "operator<<"]);

/** What the student's calls of the library do. The library's own code has no hooks. */
export class Library {
  private readonly parts: LibraryParts;
  /** The cells that the assignment under way will change. */
  private assigned: Cell[] = [];

  constructor(parts: LibraryParts) {
    this.parts = parts;
  }

  before(call: Call, site: number, { pointers, integers }: Frame): void {
    const { recorder, memory, accesses, sequences } = this.parts;
    const selfType = call.self ?? (call.name === "at" ? stringType : undefined);
    if (selfType && pointers[0].type !== bitType) pointers[0] = as(pointers[0], selfType);
    const self = selfType && pointers[0];
    if (self && isSubscript(call, self)) {
      // A constant `vector<bool>` may give the value itself.
      const isValue = self.type.element === bitType && call.returnedIn === undefined;
      if (isValue) accesses.read(elementOf(contentsOf(memory, self), integers[0]));
      return;
    }
    for (const [at, place] of pointers.entries()) {
      if (place === self && isAssignment(call, self)) this.assigned = accesses.write(place);
      else if (call.kind !== "input" && call.pointers[at].isReference) accesses.read(place);
      // Any other pointer may be null, or a function's, as in `cin >> ws`.
      else if (call.kind === "input" && place.stray) accesses.check(place, Event.set);
    }
    if (self?.type.kind === "container") {
      if (needsEntry.has(call.name) && sizeOf(memory, self.address, self.type) === 0)
        recorder.stop(End.empty, nameOf(self));
      sequences.before(call.name, self);
    } else if ((call.name === "operator==" || call.name === "operator!=") && pointers.length === 2) {
      const [left, right] = pointers;
      const type = call.subject ?? left.type;
      const values = [...memory.integers(left.address, type), ...memory.integers(right.address, type)];
      if (type.kind === "record" && values.length === 4) recorder.add(Event.test, site, ...values);
    }
  }

  /** Gives the place of what the call returned. */
  after(call: Call, result: number, { pointers, integers }: Frame): Place {
    const { memory, frames, grids, accesses, sequences } = this.parts;
    const self = call.self || call.name === "at" ? pointers[0] : undefined;
    if (self && isSubscript(call, self)) {
      const extent = self.type.kind === "array" ? extentOf(self) : contentsOf(memory, self);
      return elementOf(extent, integers[0], integers[1]);
    }
    if (self && isAssignment(call, self)) {
      accesses.written(self, self.type.size, this.assigned);
      return self;
    }
    if (self?.type.kind === "container") sequences.after(call.name, self);
    for (const place of call.isConst || onlyReads.has(call.name) ? [] : pointers) {
      grids.touch(place.address, Math.max(1, place.type.size));
      if (call.kind === "input" && place.type.kind !== "char") grids.inputs.add(place.address);
      if (call.kind === "input" || call.name === "swap" || call.name === "sscanf") frames.tell(place);
    }
    return typed(new Place(result), call.resultType);
  }

  /** `at` throws before it returns, so its bounds are checked first. */
  checkAt(call: Call, { pointers: [self], integers }: Frame): void {
    if (call.name !== "at" || !self || !isSubscript(call, self)) return;
    const extent = self.type.kind === "array" ? extentOf(self) : contentsOf(this.parts.memory, self);
    const element = elementOf({ ...extent, isTerminated: false }, integers[0]);
    if (element.stray) this.parts.accesses.check(firstCellOf(this.parts.memory, element), Event.get);
  }
}

/** A row that is outside its grid stands for its first cell, since no column was reached. */
function firstCellOf(memory: Memory, element: Place): Place {
  if (element.type.kind === "array") return elementOf(extentOf(element), 0);
  return isContiguous(element.type) ? elementOf(contentsOf(memory, element), 0) : element;
}

/** The part of a place that is the `this` of a member of this type. */
const as = (place: Place, type: Type): Place =>
  narrow(place, (part) => part.type.kind === type.kind && part.type.size === type.size) ??
  (place.stray ? place : new Place(place.address, type));

const isSubscript = ({ name }: Call, { type }: Place) =>
  (name === "operator[]" || name === "at") && (isContiguous(type) || type.kind === "array");

const isAssignment = ({ name }: Call, { type }: Place) =>
  name === "operator=" && (type.kind === "record" || type.kind === "bit");
