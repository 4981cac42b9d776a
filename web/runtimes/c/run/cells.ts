// Which accesses are of a grid's cells.
import { isScalar, type Type } from "../types.ts";
import { type Extent, entryOf, type Place } from "./places.ts";

export interface Cell {
  /** The grid's rows, or undefined for a flat array. */
  rows: Extent | undefined;
  cols: Extent;
  row: number;
  col: number;
  /** Of the value within an element: each field of a grid of structs is a grid. */
  offset: number;
  type: Type;
  /** ".wall", or "". */
  field: string;
}

const leastFlatLength = 16;
/** An array this short, inside an element of another, is a part of that element. */
export const mostPartLength = 4;

/** Rows such as those of `int stack[100][2]` are entries, and not rows of a grid. */
export const isNarrow = (cols: Extent, rows: Extent): boolean =>
  cols.holder?.type.kind === "array" &&
  (cols.length <= 2 || (cols.length <= mostPartLength && rows.length >= 4 * cols.length));

export function cellAt(place: Place): Cell | undefined {
  let entry = entryOf(place);
  if (!entry?.extent || !isScalar(place.type)) return undefined;
  let field = entry === place ? "" : `.${place.name}`;
  // In `seen[r][c][d]` and `cell[r][c].wall[d]`, the last subscript chooses a field.
  const { holder, length } = entry.extent;
  const outer = length <= mostPartLength && holder?.type.kind === "array" ? entryOf(holder) : undefined;
  if (outer?.extent?.holder?.extent && !entry.stray) {
    field = `${holder?.name && `.${holder.name}`}[${entry.index}]${field}`;
    entry = outer;
  }
  const cols = entry.extent;
  if (!cols) return undefined;
  const rows = cols.holder?.extent;
  const isGrid = rows ? !isNarrow(cols, rows) : entry === place && cols.length >= leastFlatLength;
  if (!isGrid || (!rows && cols.length === Infinity)) return undefined;
  const row = rows ? (cols.holder?.index ?? 0) : 0;
  return { rows, cols, row, col: entry.index, offset: place.address - entry.address, type: place.type, field };
}
