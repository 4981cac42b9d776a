import { isScalar, type Type, unknownType } from "../types.ts";
import type { Memory } from "./memory.ts";
import { type Block, type Extent, elementOf, nameOf, narrow, Place } from "./places.ts";

/** Keeps the places of pointers while they lie in memory, and of the blocks and globals that they may point to. */
export class Pointers {
  private readonly memory: Memory;
  /** By the address of the pointer. */
  private readonly stored = new Map<number, Place>();
  private readonly globals = new Map<number, Place>();
  private readonly blocks = new Map<number, Block>();

  constructor(memory: Memory) {
    this.memory = memory;
  }

  addGlobal(place: Place): void {
    this.globals.set(place.address, place);
  }

  /** With `old`, that block has been moved or resized. */
  allocate(start: number, size: number, old = 0): Place {
    const block = this.free(old) ?? { name: "", start, size };
    Object.assign(block, { start, size });
    if (block.extent) Object.assign(block.extent, { start, length: lengthOf(block, block.extent.element) });
    this.blocks.set(start, block);
    return this.find(start);
  }

  free(start: number): Block | undefined {
    const block = this.blocks.get(start);
    this.blocks.delete(start);
    return block;
  }

  /** The place of an address that the tracer has not followed. */
  find(address: number): Place {
    const global = this.globals.get(address);
    if (global) return global;
    const place = new Place(address);
    place.block = this.blocks.get(address);
    return place;
  }

  store(slot: Place, target: Place): void {
    // A block is named for the first pointer to it, or for the last field that the allocator's result is put in.
    const block = target.block ?? target.extent?.block;
    if (block && slot.name !== "this" && (!block.name || (target.block && !slot.variable))) {
      block.name = nameOf(slot);
      if (block.extent) block.extent.name = block.name;
    }
    this.stored.set(slot.address, target);
  }

  /** The pointers in a small struct go with it. */
  copy(to: number, from: number, size: number): void {
    for (let offset = 0; offset < size && size <= 64; offset += 4) {
      const target = this.stored.get(from + offset);
      if (target) this.stored.set(to + offset, target);
    }
  }

  /** What the pointer in a slot points to. */
  load(slot: Place): Place {
    const address = this.memory.word(slot.address);
    const stored = this.stored.get(slot.address);
    const target = typed(stored?.address === address ? stored : this.find(address), pointeeOf(slot));
    if (target.extent?.element !== target.type || target.address !== elementOf(target.extent, target.index).address)
      return target;
    return elementOf(target.extent, target.index, target.counter, slot.address);
  }

  /** The row that an element of an array of pointers points to. */
  row(slot: Place): Extent {
    const element = pointeeOf(slot);
    const start = this.memory.word(slot.address);
    const whole = narrow(this.load(slot), (part) => part.type.size === element.size && part.extent !== undefined);
    let length = whole?.extent ? whole.extent.length - whole.index : Infinity;
    // Rows may be cut from one block. Then each ends where the next begins.
    const gap = Math.abs(this.memory.word(slot.address + (slot.index > 0 ? -4 : 4)) - start) / element.size;
    const isCut = whole?.extent !== undefined && gap > 1 && gap < whole.extent.length && Number.isInteger(gap);
    if (isCut && !whole.extent?.isTerminated) length = Math.min(length, gap);
    else if (whole?.index) length = Infinity;
    return { name: nameOf(slot), start, element, length, isTerminated: whole?.extent?.isTerminated, holder: slot };
  }
}

/** A pointer to rows of a variable length counts as one to their elements. */
function pointeeOf(slot: Place): Type {
  let type = slot.type.kind === "pointer" ? (slot.type.element ?? unknownType) : unknownType;
  while (type.kind === "array" && !type.size && type.element) type = type.element;
  return type;
}

export const pointsToScalars = (slot: Place): boolean => isScalar(pointeeOf(slot));

const lengthOf = (block: Block, element: Type) => Math.max(1, Math.floor(block.size / element.size));

/** A place, seen through a pointer to this type. */
export function typed(place: Place, type: Type | undefined): Place {
  if (!type?.size) return place;
  const { block } = place;
  if (block) {
    if (block.extent?.element.size !== type.size)
      block.extent = { name: block.name, start: block.start, element: type, length: lengthOf(block, type), block };
    return elementOf(block.extent, 0);
  }
  if (place.type.kind === "other" && !place.stray) return new Place(place.address, type);
  if (place.type.size === type.size) return place;
  return narrow(place, (part) => part.type.size === type.size) ?? new Place(place.address, type);
}
