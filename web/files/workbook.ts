// Spreadsheets' own files, and the HTML tables that school systems save as .xls.
import { type CellValue, fromHtml, read, type Sheet } from "hucre";

export interface Table {
  name: string;
  rows: string[][];
}

/** On one line, so that a row stays one. */
const plain = (value: CellValue): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "").replace(/\s+/g, " ");

function rowsIn({ rows, cells }: Sheet): string[][] {
  // An .xls leaves out its empty rows and cells.
  return Array.from(rows, (values = [], row) =>
    Array.from(values, (value, col) => {
      // A format such as 000000 is how a number is shown with its leading zeros.
      const format = typeof value === "number" ? (cells?.get(`${row},${col}`)?.style?.numFmt ?? "") : "";
      return plain(value).padStart(/^0+$/.test(format) ? format.length : 0, "0");
    }),
  );
}

/** The sheets that are not hidden, of an .xlsx, .xls or .ods file. */
export async function sheetsIn(bytes: Uint8Array, maxRows: number): Promise<Table[]> {
  const { sheets } = await read(bytes, { readStyles: true, maxRows });
  return sheets
    .filter((sheet) => !sheet.hidden && !sheet.veryHidden)
    .map((sheet) => ({ name: sheet.name, rows: rowsIn(sheet) }));
}

/** A table that holds other tables only lays the page out, and is passed over. */
export function rowsInHtml(html: string): string[][] {
  const innermost = html.split(/(?=<table\b)/i).flatMap((piece) => /^<table\b.*?<\/table>/is.exec(piece) ?? []);
  return rowsIn(fromHtml(innermost.join("").replace(/&nbsp;|<br\b[^>]*>/gi, " "), { typeInference: false }));
}
