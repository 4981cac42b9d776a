import { checkedId, type Problem, plainId, problemOf, Refusal, refuse } from "../../../../wasm/engine/index.ts";
import type { Words } from "../../../locales/list.ts";
import { layoutOf } from "./columns.ts";
import { remarksAmong } from "./remarks.ts";
import { rowsOf } from "./rows.ts";

export interface Student {
  /** As the roster has it, so that a gradebook will know it again. */
  id: string;
  name: string;
  /** Their whole row. */
  cells: string[];
}

export interface Roster {
  /** By `plainId`, in the roster's order. */
  students: Map<string, Student>;
  /** The heading of each column, or an empty text, and the place among them of the IDs. */
  header: string[];
  idColumn: number;
  /** Another column that could as well hold the IDs, for the teacher to settle. */
  rivalColumn?: number;
  /** The rows under the header that are not students. */
  passedOver: string[][];
  warnings: Problem[];
}

export const mostStudents = 20_000;
const mostCharacters = 8_000_000;

const excerptOf = (cells: string[]): string => cells.filter(Boolean).join(" ").slice(0, 40);

/** A school marks a student who repeats the course, as in *20240001 or 20240001(重修). */
const withoutRemark = (id: string): string => /^[*★△▲]?([A-Z]?\d{5,})\s*(?:[*★△▲]|[(（].*[)）])?$/i.exec(id)?.[1] ?? id;

/** `idColumn` is a heading, or a number from 1. Without it, the headings or else the cells decide. */
export function readRoster(text: string, idColumn?: string): Roster {
  if (/^\s*<[!?a-z]/i.test(text)) refuse("roster_unreadable");
  if (/\uFFFD|\0/.test(text)) refuse("roster_encoding");
  if (text.length > mostCharacters) refuse("too_many_students", "", mostStudents);
  const { header, body, id: column, rival, accounts, names } = layoutOf(rowsOf(text), idColumn);
  const roster: Roster = {
    students: new Map(),
    header,
    idColumn: column,
    rivalColumn: rival,
    passedOver: [],
    warnings: [],
  };
  const { students, passedOver, warnings } = roster;
  const rows = body
    // A long roster repeats its header on each page.
    .filter(({ cells }) => !cells[column] || cells[column] !== header[column])
    .map(({ line, cells }) => {
      const name = names.map((place) => cells[place] ?? "").join(" ");
      return { line, cells, id: withoutRemark(cells[column] ?? ""), name: name.replace(/\s+/g, " ").trim() };
    });
  const isRemark = remarksAmong(rows, column);
  for (const [place, { line, ...student }] of rows.entries()) {
    const { cells, name } = student;
    // A guest has no student number. Canvas's test student has none either, and a long hash to log in with.
    const account =
      student.id || !name
        ? undefined
        : accounts.map((other) => cells[other]).find((cell) => cell && !/^[\da-f]{32,}$/.test(cell));
    const id = account ?? student.id;
    if (/^\d([.,]\d+E\+?|E\+)\d+$/i.test(id)) throw new Refusal({ ...problemOf("roster_rounded", id), line });
    if (!plainId(id) || (isRemark[place] && !account)) {
      passedOver.push(cells);
      // Above the class, a row with no ID is more of the header.
      if (id || students.size) warnings.push({ ...problemOf("roster_no_id", excerptOf(cells)), line });
    } else if (students.has(plainId(id))) warnings.push({ ...problemOf("roster_twice", id), line });
    else students.set(checkedId(id), { id, name, cells });
    if (students.size > mostStudents) refuse("too_many_students", "", mostStudents);
  }
  const isGuess = idColumn === undefined && rival === undefined && header.length > 2;
  if (isGuess && countsRows([...students.keys()])) warnings.push(problemOf("roster_counts_rows"));
  return students.size ? roster : refuse("roster_empty");
}

export function countsRows(cells: string[]): boolean {
  return cells.length > 1 && cells.every((cell, place) => cell === String(place + 1));
}

export function columnName({ header }: Roster, column: number, words: Words): string {
  return header[column] || words.homework.roster.column(column + 1);
}

/** Shows what was read, so that a wrong column is noticed. */
export function describeRoster({ students }: Roster, words: Words): string {
  const named = [...students.values()].map(({ id, name }) => `${id} ${name}`.trim());
  return words.homework.roster.read(named.length, named[0], named[named.length - 1]);
}

/** Empty unless two columns could hold the IDs. */
export function questionOn(roster: Roster, words: Words): string {
  const { idColumn, rivalColumn } = roster;
  if (rivalColumn === undefined) return "";
  return words.homework.roster.whichColumn(columnName(roster, idColumn, words), columnName(roster, rivalColumn, words));
}
