// Every pointer in the student's code has a place beside it, which says how the address was reached. That is how an
// access is known to be `maze[-1][3]`, and not whatever lies at that address.
import type { Variable } from "../sites.ts";
import { arrayOf, type Field, type Type, unknownType } from "../types.ts";

/** A run of elements: an array, a heap block, or what a vector or a string holds. */
export interface Extent {
  name: string;
  start: number;
  element: Type;
  /** Infinity where it is not known. Then no index is checked. */
  length: number;
  /** A string's terminator may be read, just past its length. */
  isTerminated?: boolean;
  /** The array, container or row pointer whose elements these are. */
  holder?: Place;
  block?: Block;
}

/** What one call of `malloc` or `new` gave. It stays the same object through `realloc`. */
export interface Block {
  name: string;
  start: number;
  size: number;
  /** Once a typed pointer has pointed to it. */
  extent?: Extent;
  /** Its fields were reached before then. */
  isFilled?: boolean;
}

export class Place {
  readonly address: number;
  readonly type: Type;
  /** Of a variable or a field. */
  name = "";
  /** If it is a field, its struct. */
  parent: Place | undefined;
  /** If it is an element, its array. */
  extent: Extent | undefined;
  index = 0;
  /** It is a row of a variable-length array, so the move that follows is its second subscript. */
  isRow = false;
  /** If it is a whole variable. */
  variable: Variable | undefined;
  /** The depth of a variable's call, or 0 for a global. */
  depth = 0;
  /** If it is the start of a block whose type is not known yet. */
  block: Block | undefined;
  /** The outermost element on the way here that is outside its array. */
  stray: Place | undefined;
  /** The addresses of the integer that gave its index, and of the pointer that it was reached through; or 0. */
  counter = 0;
  pointer = 0;

  constructor(address: number, type = unknownType) {
    this.address = address;
    this.type = type;
  }
}

export function variablePlace(variable: Variable, address: number, depth: number, type = variable.type): Place {
  const place = new Place(address, type);
  place.name = variable.name;
  place.variable = variable;
  place.depth = depth;
  return place;
}

export function fieldOf(parent: Place, { name, offset, type }: Field): Place {
  const place = new Place(parent.address + offset, type);
  place.name = name;
  place.parent = parent;
  place.stray = parent.stray;
  return place;
}

export function elementOf(extent: Extent, index: number, counter = 0, pointer = 0): Place {
  const { start, element, length } = extent;
  const place = new Place((start + (element.kind === "bit" ? index >> 3 : index * element.size)) | 0, element);
  place.extent = extent;
  place.index = index;
  place.counter = counter;
  place.pointer = pointer;
  const isOutside = length !== Infinity && (index < 0 || index >= length + (extent.isTerminated ? 1 : 0));
  place.stray = extent.holder?.stray ?? (isOutside ? place : undefined);
  return place;
}

/** The nearest name on the way to a place. */
export const nameOf = (place: Place): string =>
  place.name || place.extent?.name || (place.parent ? nameOf(place.parent) : "");

/** The elements of a place whose type is an array. */
export function extentOf(holder: Place): Extent {
  const { element = unknownType, size, isLiteral } = holder.type;
  const count = element.size && size / element.size;
  // An array of one at the end of a struct stands for as many as were allocated.
  const isOpen = count === 0 || (count === 1 && holder.parent !== undefined);
  const length = isOpen ? Infinity : count - (isLiteral ? 1 : 0);
  return { name: nameOf(holder), start: holder.address, element, length, isTerminated: isLiteral, holder };
}

/** The element that a place is, or is a field of. */
export function entryOf(place: Place | undefined): Place | undefined {
  let entry = place;
  while (entry?.parent) entry = entry.parent;
  return entry?.extent && entry;
}

/** The field or element of a place that holds the byte at an address. */
function partAt(place: Place, address: number): Place | undefined {
  const { kind, element, fields } = place.type;
  const offset = address - place.address;
  if (kind === "array" && element?.size) return elementOf(extentOf(place), Math.floor(offset / element.size));
  const field = fields?.find((one) => offset >= one.offset && offset < one.offset + Math.max(one.type.size, 1));
  return field && fieldOf(place, field);
}

/** The largest part of a place that starts at an address. Clang folds constant subscripts and fields into one. */
export function descend(place: Place, address: number): Place {
  let part: Place | undefined = place;
  while (part && part.address !== address) part = partAt(part, address);
  return part ?? new Place(address);
}

/** The place itself, or the first of the parts at its start that fits. They all have one address. */
export function narrow(place: Place, fits: (part: Place) => boolean): Place | undefined {
  let part: Place | undefined = place;
  while (part && !fits(part)) part = partAt(part, place.address);
  return part;
}

/** Where a pointer to things of this size comes to, after moving by `count` of them. */
export function moved(from: Place, count: number, size: number, counter: number): Place {
  const start = narrow(from, (part) => part.type.size === size && part.extent !== undefined);
  if (!start?.extent) {
    const element = narrow(from, (part) => part.type.size === size)?.type ?? { kind: "other", size };
    return elementOf({ name: nameOf(from), start: from.address, element, length: Infinity }, count, counter);
  }
  const { extent } = start;
  const index = (start.address - extent.start) / size + count;
  const row = extent.holder;
  // A pointer may run on through the rows of one array, as in `((int*)maze)[r * cols + c]`.
  if (!from.isRow && row?.extent && row.type.kind === "array" && Number.isFinite(extent.length) && !row.stray) {
    const rows = Math.floor(index / extent.length);
    if (rows) return elementOf(extentOf(elementOf(row.extent, row.index + rows)), index - rows * extent.length);
  }
  // A vector may have grown since the pointer was taken.
  const isStale = row?.type.kind === "container" && index >= extent.length;
  return elementOf(isStale ? { ...extent, length: Infinity } : extent, index, counter || from.counter, from.pointer);
}

/** A row of a variable-length array, whose width is known only as it is subscripted. */
export function rowOf(from: Place, index: number, size: number, width: number): Place {
  const fixed = narrow(from, (part) => part.type.size === size * width && part.type.kind === "array" && !!part.extent);
  if (fixed) return Object.assign(moved(fixed, index, size * width, 0), { isRow: true });
  const { extent, index: first, type } = moved(from, 0, size, 0);
  const length = extent && first === 0 && !extent.holder?.extent ? Math.floor(extent.length / width) : Infinity;
  const rows = { name: nameOf(from), start: from.address, element: arrayOf(type, width), length };
  return Object.assign(elementOf(rows, index), { isRow: true });
}
