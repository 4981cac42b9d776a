// Which rows of a roster are not students: titles, totals, dates and places to sign.
import { looksLikeCode } from "./columns.ts";

interface Listed {
  id: string;
  name: string;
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
export function remarksAmong(rows: Listed[]): boolean[] {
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
  return rows.map(({ id, name }, place) => {
    const isNamed = hasNames && isName(name);
    const isAmongStudents = place > first && place < last;
    if (looksLikeCode(id)) {
      return areShortOnesFew && isShort(id) && !isAmongStudents && !(isNamed && name.length > 1);
    }
    if (!hasCodes) return hasNames && !isNamed && /\d/.test(name);
    if (isAmongStudents) return hasNames ? !isNamed : !isUserName(id);
    return hasNumbers || !isUserName(id) || (hasNames && !isNamed);
  });
}
