// Which rows of a roster are not students: titles, totals, dates and places to sign.
import { looksLikeCode } from "./columns.ts";

interface Listed {
  id: string;
  name: string;
  cells: string[];
}

const isName = (name: string): boolean => /^\D*\p{L}\D*$/u.test(name);
const isUserName = (id: string): boolean => /^(?=.*[a-z])[!-9;-~]+$/i.test(id);
const shapeOf = (id: string): string => id.normalize("NFKC").replace(/\d/g, "9").replace(/\p{L}/gu, "A");

function commonest(shapes: string[]): string {
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return [...counts].sort(([a, many], [b, more]) => more - many || b.length - a.length)[0]?.[0] ?? "";
}

/** It goes by how a row differs from the class, and not by its words. A student with an odd ID still has a name. */
export function remarksAmong(rows: Listed[], idColumn: number): boolean[] {
  const codes = rows.map(({ id }) => id).filter(looksLikeCode);
  const usual = commonest(codes.map(shapeOf));
  const isUsual = rows.map(({ id }) => looksLikeCode(id) && shapeOf(id) === usual);
  const [first, last] = [isUsual.indexOf(true), isUsual.lastIndexOf(true)];
  const students = usual ? rows.filter((_, place) => isUsual[place]) : rows;
  const hasNames = 2 * students.filter(({ name }) => isName(name)).length > students.length;
  const hasNumbers = /^A{0,2}9{5}/.test(usual);
  const hasCodes = hasNumbers || 2 * codes.length > rows.length;
  const isShort = (id: string): boolean => hasNumbers && 2 * id.length <= usual.length;
  const areShortOnesFew = codes.filter(isShort).length <= 5;
  // Where the rows are numbered, a label in the number's place makes what follows it a date or a course's code.
  const numberOf = ({ cells }: Listed): string => (idColumn ? cells[0] : "");
  const numbered = students.filter((row) => /^\d+$/.test(numberOf(row))).length;
  const isLabelled = (row: Listed): boolean =>
    numbered > 1 && numbered > 0.6 * students.length && /^\D{2,}$/.test(numberOf(row));
  return rows.map((row, place) => {
    const { id, name } = row;
    const isNamed = hasNames && isName(name);
    if (isLabelled(row))
      return !isNamed || !students.some((other) => !isLabelled(other) && other.id.startsWith(id.slice(0, 2)));
    const isAmongStudents = place > first && place < last;
    if (looksLikeCode(id)) {
      return areShortOnesFew && isShort(id) && !isAmongStudents && !(isNamed && name.length > 1);
    }
    if (!hasCodes) return hasNames && !isNamed && /\d/.test(name);
    if (isAmongStudents) return hasNames ? !isNamed : !isUserName(id);
    return hasNumbers || !isUserName(id) || (hasNames && !isNamed);
  });
}
