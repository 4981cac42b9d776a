// A roster's text as rows of cells, whichever separator it was saved with.
import { dsvFormat } from "d3-dsv";
import { problemOf, Refusal } from "../../../../wasm/engine/index.ts";

export interface Row {
  line: number;
  cells: string[];
}

/** The rarer in names and titles a mark is, the earlier it stands, since the first wins a tie. */
const separators = ["\t", ";", "|", ",", "，", "；", "、"];

/** A spreadsheet may write the number 20240001 as 20240001.0, 20,240,001 or 2.0240001E7. */
function plainNumber(cell: string): string {
  const [, first, decimals, power] = /^(\d)[.,](\d+)E\+?(\d+)$/i.exec(cell) ?? [];
  if (first) return decimals.length === Number(power) ? first + decimals : cell;
  const whole = cell.replace(/^([\d,]*\d)[.,]00?$/, "$1");
  return /^[1-9]\d{0,2}([,. \u00A0\u202F])\d{3}(\1\d{3})+$|^[1-9]\d{1,2},\d{3}$/.test(whole)
    ? whole.replace(/\D/g, "")
    : whole;
}

/** To keep an ID as text, spreadsheets write '007 or ="007", and Brightspace writes #007. */
function plainCell(cell: string): string {
  const bare = cell
    .trim()
    .replace(/^(?:'(?=[\d=+@-])|['#](?=[\w.@-]+$))/, "")
    .replace(/^=?"([^"]*)"$/, "$1");
  return plainNumber(bare);
}

function split(text: string, separator: string): Row[] {
  let line = 1;
  // A quote opens a cell only as its first character, so the space that people type before one must go.
  const tight = text.replace(new RegExp(`([${separator}]) +"`, "g"), '$1"');
  return dsvFormat(separator).parseRows(tight, (cells) => {
    const row = { line, cells: cells.map(plainCell) };
    line += cells.join().split("\n").length;
    return row;
  });
}

/** Words of the Latin alphabet stay together, as a name or a heading, in a line that also has a number. */
function splitAtSpaces({ line, cells: [text] }: Row): Row {
  const gaps = /\s\s/.test(text) ? /\s{2,}/ : /\d/.test(text) ? /\s(?:(?<=(?:\d\S*|\p{sc=Han})\s)|(?=\S*\d))/u : /\s/;
  return { line, cells: text.split(gaps) };
}

const hasContent = ({ cells }: Row): boolean => cells.some((cell) => /[^\s:-]/.test(cell));
const countSplit = (rows: Row[]): number => rows.filter(({ cells }) => cells.length > 1).length;

export function rowsOf(saved: string): Row[] {
  const text = saved.replace(/\r\n?/g, "\n");
  const tables = separators
    .filter((mark, place) => !place || text.includes(mark))
    .map((mark) => split(text, mark).filter(hasContent));
  const best = tables.reduce((a, b) => (countSplit(b) > countSplit(a) ? b : a));
  const [lines] = tables;
  const spaced = lines.map(splitAtSpaces);
  const rows = [best, spaced].find((table) => 2 * countSplit(table) >= table.length) ?? lines;
  // A cell may hold a line break. With a quote too few, it holds the rows that follow.
  const unclosed =
    text.split('"').length % 2 === 0 && rows.find(({ cells }) => cells.some((cell) => cell.includes("\n")));
  if (unclosed) throw new Refusal({ ...problemOf("roster_quote"), line: unclosed.line });
  return rows;
}
