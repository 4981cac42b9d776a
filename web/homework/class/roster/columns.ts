// Which column of a roster holds the IDs, and which the names.
import { refuse } from "../../../../wasm/engine/index.ts";
import type { Row } from "./rows.ts";

export interface Layout {
  /** Its cells are empty where the roster has no header. */
  header: string[];
  body: Row[];
  id: number;
  names: number[];
}

/** The surest first. Canvas has its own "ID" beside the student's "SIS User ID". */
const idHeadings = [
  /^(学生|學生)?(学号|學號|学籍号|考号)|^(学生|學生)(id|编号|編號)|^(student(id|no|num)|idnumber|sisuserid|sid$|matri|roll(no|num)|reg(istration)?(no|num)|orgdefinedid)/,
  // A form has its questions as headings.
  /学号|學號|(student|matriculation|registration|roll|your)(id|number)/,
  /^(user(id|name)|(sis)?login(id)?|netid|账号|用户名|工号)$/,
  /^(id|编号|編號)$/,
  /^(email(address)?|邮箱)$/,
];
const nameHeading = /^(student|(student|full)?name|(学生|學生)?(姓名|名字))$/;
const nameQuestion = /姓名|your(full)?name/;
const namePartHeading = /^((first|last|given|family|sur)name|姓|名)$/;

const plainHeading = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** As most IDs are: one word, with a digit in it. */
export const looksLikeCode = (cell = ""): boolean => /^(?=.*\d)[!-~]+$/.test(cell.normalize("NFKC"));

function share(rows: Row[], column: number, test: (cell: string, place: number) => unknown): number {
  return rows.filter(({ cells }, place) => test(cells[column] ?? "", place)).length / Math.max(1, rows.length);
}

function columnsOf(rows: Row[]): number[] {
  return [...Array(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)).keys()];
}

/** Of the columns of codes that differ from row to row, the one with the longest: the others count the rows. */
function likeliestCodes(rows: Row[]): number | undefined {
  const merits = columnsOf(rows).map((column) => {
    const codes = rows.map(({ cells }) => cells[column]).filter(looksLikeCode);
    const isIdLike = 2 * codes.length >= rows.length && new Set(codes).size > 0.7 * codes.length;
    // Anything from five characters is long enough, and then the first such column wins.
    return isIdLike ? Math.min(5, codes.join("").length / codes.length) : 0;
  });
  const most = Math.max(...merits);
  return most > 0 ? merits.indexOf(most) : undefined;
}

function headerPlace(rows: Row[]): number {
  const isHeading = (cell: string): boolean =>
    [...idHeadings, nameHeading, nameQuestion].some((kind) => kind.test(plainHeading(cell)));
  // A title may have one of the words too.
  const counts = rows.slice(0, 20).map(({ cells }) => (cells.some(looksLikeCode) ? 0 : cells.filter(isHeading).length));
  if (counts.some(Boolean)) return counts.indexOf(Math.max(...counts));
  // Headings in any language stand just above the first code.
  const codes = likeliestCodes(rows);
  return codes === undefined ? -1 : rows.findIndex(({ cells }) => looksLikeCode(cells[codes])) - 1;
}

function idColumn(headings: string[], body: Row[], wanted: string | undefined): number {
  if (wanted !== undefined) {
    const column = /^\d+$/.test(wanted) ? Number(wanted) - 1 : headings.indexOf(plainHeading(wanted));
    return columnsOf(body).includes(column) ? column : refuse("roster_no_column", wanted);
  }
  const named = idHeadings.flatMap((kind) => columnsOf(body).filter((column) => kind.test(headings[column] ?? "")));
  const filled = (column: number): boolean => share(body, column, Boolean) >= 0.5;
  return named.find(filled) ?? likeliestCodes(body) ?? columnsOf(body).find(filled) ?? 0;
}

/** A printed roll has its columns twice or more, side by side. Each further block goes under the first. */
function inOneBlock(header: string[], body: Row[]): [string[], Row[]] {
  const starts = header.flatMap((heading, column) => (heading === header.find(Boolean) ? column : []));
  const [first, second] = starts;
  const blockAt = (cells: string[], start: number): string[] => cells.slice(start, start + second - first);
  const headingsAt = (start: number): string => blockAt(header, start).filter(Boolean).join();
  if (starts.length < 2 || starts.some((start) => headingsAt(start) !== headingsAt(first))) return [header, body];
  const rows = starts.flatMap((start) => body.map(({ line, cells }) => ({ line, cells: blockAt(cells, start) })));
  return [blockAt(header, first), rows.filter(({ cells }) => cells.some(Boolean))];
}

/** `wanted` is the ID column's heading, or its number from 1. */
export function layoutOf(rows: Row[], wanted?: string): Layout {
  const place = headerPlace(rows);
  const [header, body] = inOneBlock(rows[place]?.cells ?? [], rows.slice(place + 1));
  const headings = header.map(plainHeading);
  const id = idColumn(headings, body, wanted);
  const others = columnsOf(body).filter((column) => column !== id);
  const headed = (kind: RegExp): number[] => others.filter((column) => kind.test(headings[column] ?? ""));
  // Such as a class or a department, which many rows share.
  const isShared = (column: number): boolean => 2 * new Set(body.map(({ cells }) => cells[column])).size <= body.length;
  const wordy = others.filter(
    (column) => !isShared(column) && share(body, column, (cell) => /^\D+$/.test(cell)) >= 0.5,
  );
  const names = [
    headed(nameHeading).slice(0, 1),
    headed(namePartHeading),
    headed(nameQuestion).slice(0, 1),
    wordy.slice(0, 1),
  ];
  return {
    header: columnsOf(body).map((column) => header[column] ?? ""),
    body,
    id,
    names: names.find(({ length }) => length) ?? [],
  };
}
