// The layouts of libc++'s containers on wasm32, in the version that comes with the pinned compiler.
import { type Type, unknownType } from "../types.ts";
import type { Memory } from "./memory.ts";
import { type Extent, nameOf, type Place } from "./places.ts";

export const isContiguous = ({ container }: Type): boolean => container === "vector" || container === "basic_string";

/** The elements of a vector or a string. */
export function contentsOf(memory: Memory, holder: Place): Extent {
  const { address, type } = holder;
  const isTerminated = type.container === "basic_string";
  const start = isTerminated && !isLong(memory, address) ? address : memory.word(address);
  const length = sizeOf(memory, address, type);
  return { name: nameOf(holder), start, element: type.element ?? unknownType, length, isTerminated, holder };
}

/** A short string lies within the object, and its last byte is its length. */
const isLong = (memory: Memory, address: number) => memory.word(address + 8) < 0;

export function sizeOf(memory: Memory, address: number, type: Type): number {
  const { container, element = unknownType } = type.inner ?? type;
  if (container === "deque") return memory.word(address + 20);
  if (container === "list") return memory.word(address + 8);
  if (container === "basic_string" && !isLong(memory, address)) return memory.word(address + 8) >> 24;
  if (container === "basic_string" || element.kind === "bit") return memory.word(address + 4);
  return Math.floor((memory.word(address + 4) - memory.word(address)) / element.size) || 0;
}

/** The addresses of `count` entries of a vector, deque or list, from the one at `first`. */
export function entriesOf(memory: Memory, address: number, type: Type, first: number, count: number): number[] {
  const { container, element = unknownType } = type.inner ?? type;
  const indices = Array.from({ length: count }, (_, at) => first + at);
  if (container === "vector") return indices.map((index) => memory.word(address) + index * element.size);
  if (container === "deque") {
    const perBlock = element.size < 256 ? Math.floor(4096 / element.size) : 16;
    return indices.map((index) => {
      const at = memory.word(address + 16) + index;
      return memory.word(memory.word(address + 4) + 4 * Math.floor(at / perBlock)) + (at % perBlock) * element.size;
    });
  }
  // A list is a ring of nodes, each with its previous, its next and then its value.
  let node = address;
  if (first === 0) node = memory.word(address + 4);
  else for (let back = sizeOf(memory, address, type) - first; back > 0; back--) node = memory.word(node);
  return indices.map(() => {
    const value = node + 8;
    node = memory.word(node + 4);
    return value;
  });
}
