import { checkedId, type Problem, plainId, problemOf, Refusal, refuse } from "../../../../wasm/engine/index.ts";
import type { Words } from "../../../locales/list.ts";
import { layoutOf, looksLikeCode } from "./columns.ts";
import { rowsOf } from "./rows.ts";

export interface Student {
  /** As the roster has it, so that a gradebook will know it again. */
  id: string;
  name: string;
}

export interface Roster {
  /** By `plainId`, in the roster's order. */
  students: Map<string, Student>;
  /** The heading of each column, or an empty text, and the place among them of the IDs. */
  header: string[];
  idColumn: number;
  /** Such as the rows that were passed over. */
  warnings: Problem[];
}

const mostStudents = 20_000;
const mostCharacters = 8_000_000;

const excerptOf = (cells: string[]): string => cells.filter(Boolean).join(" ").slice(0, 40);

/** Such as a total or a place to sign, under a list of codes. A student with an odd ID still has a name. */
function isRemark(id: string, name: string, hasNames: boolean): boolean {
  if (looksLikeCode(id)) return false;
  return /[\s:：\p{sc=Han}]/u.test(id) ? !/^\D+$/.test(name) : hasNames && !/\p{L}/u.test(name);
}

/** `idColumn` is a heading, or a number from 1. Without it, the headings or else the cells decide. */
export function readRoster(text: string, idColumn?: string): Roster {
  if (/^PK\p{Cc}|^\uFFFD{2}\p{Cc}/u.test(text)) refuse("roster_spreadsheet");
  if (/\uFFFD|\0/.test(text)) refuse("roster_encoding");
  if (text.length > mostCharacters) refuse("too_many_students", "", mostStudents);
  const { header, body, id: column, names } = layoutOf(rowsOf(text), idColumn);
  const students = new Map<string, Student>();
  const warnings: Problem[] = [];
  // A long roster repeats its header on each page.
  const rows = body.filter(({ cells }) => !cells[column] || cells[column] !== header[column]);
  const hasCodes = 2 * rows.filter(({ cells }) => looksLikeCode(cells[column])).length > rows.length;
  for (const { line, cells } of rows) {
    const id = cells[column] ?? "";
    const name = names
      .map((place) => cells[place] ?? "")
      .join(" ")
      .replace(/\s+/g, " ")
      .trim();
    if (/^\d[.,]\d+E\+\d+$/i.test(id)) throw new Refusal({ ...problemOf("roster_rounded", id), line });
    if (!plainId(id) || (hasCodes && isRemark(id, name, names.length > 0)))
      warnings.push({ ...problemOf("roster_no_id", excerptOf(cells)), line });
    else if (students.has(plainId(id))) warnings.push({ ...problemOf("roster_twice", id), line });
    else students.set(checkedId(id), { id, name });
    if (students.size > mostStudents) refuse("too_many_students", "", mostStudents);
  }
  const countsRows = students.size > 1 && [...students.keys()].every((id, place) => id === String(place + 1));
  if (countsRows && idColumn === undefined && header.length > 2) warnings.push(problemOf("roster_counts_rows"));
  return students.size ? { students, header, idColumn: column, warnings } : refuse("roster_empty");
}

/** Shows what was read, so that a wrong column is noticed. */
export function describeRoster({ students }: Roster, words: Words): string {
  const named = [...students.values()].map(({ id, name }) => `${id} ${name}`.trim());
  return words.homework.roster.read(named.length, named[0], named[named.length - 1]);
}
