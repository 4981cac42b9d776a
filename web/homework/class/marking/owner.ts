// Whose output a file is, and for which maze, by its name.
import { plainId } from "../../../../wasm/engine/index.ts";
import type { Roster } from "../roster/roster.ts";

export interface Owner {
  student: string;
  /** The maze's number, where the name gives one. */
  round?: number;
}

/** What Moodle and Canvas put before the name that the student gave. */
const platformPrefix = /^.*_assignsubmission_file_|^[^_\d]+_(late_)?\d+_\d+_(?=.{3})/i;

/** Source code and documents are handed in beside outputs, and must not be marked as one. */
export function mayBeOutput(path: string): boolean {
  return !/\.(c|cc|cpp|cxx|h|hpp|cs|java|py|ipynb|js|ts|go|rs|m|md|tex|rtf|html?|docx|xlsx|od[ts]|pptx)$/i.test(path);
}

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Every way to read the name, the likeliest first. */
export function ownersOf(path: string, mazes: number, roster: Roster | undefined): Owner[] {
  const [file, folder = ""] = path.normalize("NFKC").split(/[/\\]/).reverse();
  const stem = file.replace(platformPrefix, "").replace(/(\.(txt|out|output|log|ans|csv|json|dat))+$/i, "");
  const [, beforeNumber = stem, number] = /^(.*?)(?:^|[-_ .]|[-_ ]?maze[-_ ]?)([1-9]|10)$/i.exec(stem) ?? [];
  const round = Number(number) <= mazes ? Number(number) : undefined;
  const idIn = (name: string): string => plainId(unescaped(name));
  const [numbered, whole] = [{ student: idIn(beforeNumber), round }, { student: idIn(stem) }];
  const readings = (round ? [numbered, whole] : [whole, numbered]).filter(({ student }) => student);
  const listed = readings.filter(({ student }) => roster?.students.has(student));
  if (listed.length) return listed;
  // With a roster, the ID may also be one word of a longer name, or of the folder's.
  for (const name of [beforeNumber, folder.replace(platformPrefix, "").replace(/\.zip$/i, "")]) {
    const words = [name, ...name.split(/[^\da-z]+/i)].map(idIn);
    const found = new Set(words.filter((word) => roster?.students.has(word)));
    if (found.size === 1) return [{ student: [...found][0], round }];
  }
  // Without one, a long number in the name may be the ID, and beside a Chinese name or a space it most likely is.
  const numbers = roster ? [] : (beforeNumber.match(/[a-z]*\d{5}[\da-z]*/gi) ?? []);
  const guesses = numbers.map((word) => ({ student: idIn(word), round }));
  return /^[!-~]+$/.test(stem) ? [...readings, ...guesses] : [...guesses, ...readings];
}
