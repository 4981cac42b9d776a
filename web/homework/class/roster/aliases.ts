import { plainId } from "../../../../wasm/engine/index.ts";
import { countsRows, type Roster } from "./roster.ts";

/**
 * What else a roster calls its students: user names, mail addresses, a platform's own numbers and their names.
 * Each leads to one student's ID. Both are in their `plainId` form.
 */
export function aliasesIn({ students, header }: Roster): Map<string, string> {
  const rows = [...students];
  const owners = new Map<string, Set<string>>();
  const add = (alias: string, student: string): unknown =>
    owners.set(alias, (owners.get(alias) ?? new Set()).add(student));
  for (const column of header.keys()) {
    const values = rows.map(([, { cells }]) => plainId(cells[column] ?? ""));
    const filled = values.filter(Boolean);
    // A column of classes or of marks has the same value many times.
    if (countsRows(values) || new Set(filled).size < 0.9 * filled.length) continue;
    for (const [place, value] of values.entries()) {
      // A user name is often the first half of a mail address.
      for (const alias of [value, value.split("@")[0]]) if (alias) add(alias, rows[place][0]);
    }
  }
  const unique = [...owners].filter(([alias, { size }]) => size === 1 && !students.has(alias));
  return new Map(unique.map(([alias, [student]]) => [alias, student]));
}
