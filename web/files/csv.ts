import { csvFormatRow } from "d3-dsv";

type Value = string | number | undefined;

/** Users' text in a form that a spreadsheet neither runs as a formula nor turns into a number or a date. */
function asText(text: string, isForImport: boolean): string {
  if (/^\s*[=+\-@]/.test(text.normalize("NFKC"))) return `'${text}`;
  const wouldChange = /^\d[\d.,:/E-]*$/i.test(text) && !/^[1-9]\d{0,10}$/.test(text);
  // A tab cannot be seen in the cell. But Canvas's importer takes it for part of the ID.
  return wouldChange && !isForImport ? `${text}\t` : text;
}

/** Without the byte order mark, Excel would not take it for UTF-8, and would garble Chinese names. */
export function csvOf(rows: Value[][], { isForImport = false } = {}): string {
  const cell = (value: Value): string => (typeof value === "string" ? asText(value, isForImport) : String(value ?? ""));
  return `\uFEFF${rows.map((row) => `${csvFormatRow(row.map(cell))}\r\n`).join("")}`;
}
