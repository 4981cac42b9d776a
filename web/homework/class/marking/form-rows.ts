// A form's spreadsheet has a row for each student, with their ID or name beside the receipt.
import { type FoundReceipt, Refusal } from "../../../../wasm/engine/index.ts";
import { type Row, rowsOf } from "../roster/rows.ts";

/** The rows in which something stands where the others have a receipt, and is not a whole one. */
export function rowsWithoutReceipt(text: string, found: FoundReceipt[]): Row[] {
  let rows: Row[] = [];
  try {
    rows = rowsOf(text);
  } catch (error) {
    // It is no table.
    if (!(error instanceof Refusal)) throw error;
  }
  const lines = new Set(found.filter(({ receipt }) => receipt.value).map(({ line }) => line));
  const hasReceipt = ({ line, cells }: Row): boolean =>
    cells
      .join()
      .split("\n")
      .some((_, more) => lines.has(line + more));
  const column = rows.find(hasReceipt)?.cells.findIndex((cell) => /MW\d/i.test(cell)) ?? -1;
  return rows.filter((row) => /[\p{L}\p{N}]/u.test(row.cells[column] ?? "") && !hasReceipt(row));
}
