// Which column of a roster holds the IDs, and which the names.
import { refuse } from "../../../../wasm/engine/index.ts";
import type { Row } from "./rows.ts";

export interface Layout {
  /** Its cells are empty where the roster has no header. */
  header: string[];
  body: Row[];
  id: number;
  /** Another column that could as well hold the IDs. */
  rival?: number;
  /** Of user names and mail addresses, for a student who has no ID. */
  accounts: number[];
  names: number[];
}

const accountHeading = /^(user(id|name)|(sis)?login(id)?|netid|账号|用户名|工号|(准)?考(证)?号)$/;
const addressHeading = /^(email(address)?|邮箱)$/;
/** The surest first. Canvas has its own "ID" beside the student's "SIS User ID". */
const idHeadings = [
  /^(学生|學生)?(学号|學號|学籍号)|^(学生|學生)(id|编号|編號)|^(student(id|no|num)|idnumber|sisuserid|sid$|matri|roll(no|num)|reg(istration)?(no|num)|orgdefinedid)/,
  // A form has its questions as headings.
  /学号|學號|(student|matriculation|registration|roll|your)(id|number)/,
  accountHeading,
  /^(id|编号|編號)$/,
  addressHeading,
];
/** The first two name a student number and nothing else. */
const sureHeadings = 2;
const nameHeading = /^(student|(student|full)?name|(学生|學生)?(姓名|名字))$/;
const nameQuestion = /姓名|your(full)?name/;
const namePartHeading = /^((first|last|given|family|sur)name|姓|名)$/;

const plainHeading = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

const isDateOrAmount = (cell: string): boolean => /^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d+[.,:/]\d+%?|\d+%)$/.test(cell);

/** As most IDs are: one word, with a digit in it. */
export const looksLikeCode = (cell = ""): boolean =>
  /^(?=.*\d)[!-~]+$/.test(cell.normalize("NFKC")) && !isDateOrAmount(cell);

function share(rows: Row[], column: number, test: (cell: string, place: number) => unknown): number {
  return rows.filter(({ cells }, place) => test(cells[column] ?? "", place)).length / Math.max(1, rows.length);
}

function columnsOf(rows: Row[]): number[] {
  return [...Array(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)).keys()];
}

/** How long a column's codes are, or 0 unless they differ from row to row. Short ones only count the rows. */
function meritOf(rows: Row[], column: number): number {
  const codes = rows.map(({ cells }) => cells[column]).filter(looksLikeCode);
  const isIdLike = 2 * codes.length >= rows.length && new Set(codes).size > 0.7 * codes.length;
  // Anything from five characters is long enough, and then the first such column wins.
  return isIdLike ? Math.min(5, codes.join("").length / codes.length) : 0;
}

/** The likeliest first. */
function columnsOfCodes(rows: Row[], least = 1): number[] {
  const merits = columnsOf(rows).map((column) => meritOf(rows, column));
  return [...merits.keys()].filter((column) => merits[column] >= least).sort((a, b) => merits[b] - merits[a]);
}

/** -1 if there is none. */
export function headerPlace(rows: Row[]): number {
  const isHeading = (cell: string): boolean =>
    [...idHeadings, nameHeading, namePartHeading, nameQuestion].some((kind) => kind.test(plainHeading(cell)));
  const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;
  const [codes] = columnsOfCodes(rows.slice(0, 200));
  const lengths = rows.slice(0, 200).map(({ cells }) => (looksLikeCode(cells[codes]) ? cells[codes].length : 0));
  // A heading such as HW1 is a code too, but far shorter than the IDs under it.
  const first = lengths.findIndex(
    (length, place) => length && !(lengths[place + 1] > 5 && 2 * length < lengths[place + 1]),
  );
  const isTable = first >= 0 && widthOf(rows[first]) > 1;
  // A title may have one of the words too, but it stands alone, or beside fewer of them.
  const merits = rows.slice(0, 20).map((row) => {
    const headings = isTable && widthOf(row) === 1 ? 0 : row.cells.filter(isHeading).length;
    const isStudent = /^\d{5,}$/.test(row.cells[codes] ?? "");
    return headings && !isStudent ? headings + widthOf(row) / 1000 : 0;
  });
  if (merits.some(Boolean)) return merits.indexOf(Math.max(...merits));
  // Headings in any language stand just above the first code.
  return first > 0 && (!isTable || widthOf(rows[first - 1]) > 1) ? first - 1 : -1;
}

function wantedColumn(headings: string[], body: Row[], wanted: string): number {
  const column = /^\d+$/.test(wanted) ? Number(wanted) - 1 : headings.indexOf(plainHeading(wanted));
  return columnsOf(body).includes(column) ? column : refuse("roster_no_column", wanted);
}

/** The likeliest first, and after it those that nothing tells from it. */
function idColumns(headings: string[], body: Row[]): number[] {
  // The rows below a small class may be as many as its students.
  const filled = columnsOf(body).filter((column) => share(body, column, Boolean) >= 0.3);
  const named = idHeadings.map((kind) => filled.filter((column) => kind.test(headings[column] ?? "")));
  const sure = named.slice(0, sureHeadings).find(({ length }) => length);
  if (sure) return sure;
  const [likeliest = columnsOfCodes(body)[0] ?? filled[0] ?? 0] = named.flat();
  const others = columnsOfCodes(body, 4).filter(
    (column) => column !== likeliest && !share(body, column, (cell) => cell.includes("@")),
  );
  return [likeliest, ...others];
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

/** A second class may be listed below the first, under the same headings in another order. */
function inOneOrder(header: string[], body: Row[]): Row[] {
  let order: number[] | undefined;
  return body.map(({ line, cells }) => {
    const places = header.map((heading, column) => (heading ? cells.indexOf(heading) : column));
    if (header.filter(Boolean).length > 1 && !places.includes(-1)) order = places;
    return { line, cells: order?.map((place) => cells[place] ?? "") ?? cells };
  });
}

/** `wanted` is the ID column's heading, or its number from 1. */
export function layoutOf(rows: Row[], wanted?: string): Layout {
  const place = headerPlace(rows);
  const [header, block] = inOneBlock(rows[place]?.cells ?? [], rows.slice(place + 1));
  const body = inOneOrder(header, block);
  const headings = header.map(plainHeading);
  const [id, rival] = wanted === undefined ? idColumns(headings, body) : [wantedColumn(headings, body, wanted)];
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
    rival,
    accounts: [...headed(accountHeading), ...headed(addressHeading)],
    names: names.find(({ length }) => length) ?? [],
  };
}
