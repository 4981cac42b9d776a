// Whose a file may be, and for which maze, by its name and those of its folders and zips.
import { longestId, plainId, type WasmEngine } from "../../../../../wasm/engine/index.ts";
import { fileStemFor } from "../../file-stem.ts";
import { aliasesIn } from "../../roster/aliases.ts";
import type { Roster } from "../../roster/roster.ts";
import { Names } from "./names.ts";
import { type Part, partsOf, withoutMazeNumber } from "./path.ts";

export interface Owner {
  student: string;
  /** If not, a wrong answer may be someone else's right one. */
  isSure: boolean;
  /** Those who share the name that the file goes by, this student among them. */
  namesakes?: string[];
}

export const withoutZeros = (id: string): string => id.replace(/^0+/, "");

/** It is seldom meant as an ID, unless it is all of a name. */
const isShortNumber = (id: string): boolean => /^\d\d?$/.test(id);

/** With no roster to go by, an ID is all of a name, or its one long number. */
function guessesFrom({ text, kind }: Part): Owner[] {
  const numbers = text.match(/[a-z]{0,2}(?<![a-z]{3})\d{5,}[a-z]?(?![a-z\d])|\d{5,}/gi) ?? [];
  const isId = (id: string): boolean =>
    /^(?!20\d\d$)[A-Z]{0,2}\d{3,13}[\dA-Z]{0,4}$/.test(id) ||
    (numbers.length === 1 && id.length < 14 && id === plainId(numbers[0]));
  const ids = [withoutMazeNumber(text), text, ...numbers, ...(text.match(/[a-z]*\d{5}[\da-z]*/gi) ?? [])].map(plainId);
  return ids
    .filter((id) => id && id.length <= longestId)
    .map((student) => ({ student, isSure: kind !== "account" && isId(student) }));
}

function once(owners: Owner[]): Owner[] {
  const sure = new Set(owners.filter(({ isSure }) => isSure).map(({ student }) => student));
  return owners
    .filter(({ student, namesakes }) => sure.has(student) || !namesakes?.some((other) => sure.has(other)))
    .filter(({ student }, place, all) => all.findIndex((other) => other.student === student) === place)
    .map((owner) => (sure.has(owner.student) ? { student: owner.student, isSure: true } : owner));
}

export class Owners {
  readonly #names: Names | undefined;
  /** From each way to write a student's ID. */
  readonly #ids = new Map<string, Owner>();
  readonly #aliases: Map<string, string>;

  constructor(engine: WasmEngine, roster?: Roster) {
    this.#names = roster && new Names(roster);
    this.#aliases = roster ? aliasesIn(roster) : new Map();
    const students = [...(roster?.students ?? [])];
    for (const [alias, student] of this.#aliases)
      if (/^[!-~]+$/.test(alias) && !/^[\d.]{1,4}$/.test(alias)) this.#ids.set(alias, { student, isSure: false });
    for (const [student] of students)
      if (withoutZeros(student).length > 2) this.#ids.set(withoutZeros(student), { student, isSure: false });
    for (const [student, { id }] of students) {
      for (const form of [student, plainId(decodeURIComponent(fileStemFor(engine, id)))])
        this.#ids.set(form, { student, isSure: true });
    }
  }

  /** The student whom the roster knows by this in another column. */
  knownAs(alias: string): string | undefined {
    return this.#aliases.get(alias);
  }

  /** The likeliest first. With a roster, these are its students alone. */
  of(path: string): Owner[] {
    if (!this.#names) return this.guesses(path);
    const found = partsOf(path).flatMap((part) => this.#inPart(part));
    const isAlone = new Set(found.map(({ student }) => student)).size === 1;
    return once(
      found.map((owner) => ({ ...owner, isSure: owner.isSure && (isAlone || !isShortNumber(owner.student)) })),
    );
  }

  /** Those that the roster may lack. */
  guesses(path: string): Owner[] {
    return once(partsOf(path).flatMap(guessesFrom));
  }

  /** For a row of a form, in which a small number is only the row's own. */
  inRow(cells: string[]): Owner[] {
    const parts = cells.filter((text) => text.length <= longestId && !isShortNumber(text));
    return once(parts.flatMap((text) => this.#inPart({ text, kind: "other" })));
  }

  #inPart({ text, kind }: Part): Owner[] {
    if (kind === "account") {
      const student = this.#aliases.get(text) ?? this.#ids.get(text)?.student;
      return student ? [{ student, isSure: false }] : [];
    }
    const whole = [withoutMazeNumber(text), text].flatMap((form) => this.#ids.get(plainId(form)) ?? []);
    const named = (this.#names?.in(text) ?? []).flatMap(({ students, standsAlone }) =>
      students.map((student) =>
        students.length > 1 ? { student, isSure: false, namesakes: students } : { student, isSure: standsAlone },
      ),
    );
    return [...(whole.length ? whole : this.#idsIn(text)), ...named];
  }

  /** An ID begins and ends where letters meet digits or other marks. Where IDs overlap, the longest is taken. */
  #idsIn(text: string): Owner[] {
    const pieces = plainId(text).match(/\d+|[A-Z]+|./gu) ?? [];
    const found: Owner[] = [];
    for (let from = 0; from < pieces.length; from++) {
      let longest: { owner: Owner; to: number } | undefined;
      for (let to = from, id = ""; to < pieces.length && id.length < longestId; to++) {
        id += pieces[to];
        const owner = this.#ids.get(id);
        if (owner && !/^(\d\d?|\D\D?)$/.test(id))
          longest = { owner: { ...owner, isSure: owner.isSure && /\d/.test(id) }, to };
      }
      if (!longest) continue;
      found.push(longest.owner);
      from = longest.to;
    }
    return found;
  }
}

/** The last small number in the file's own name. `isPlain` if it has nothing else but the ID, as in 20240001-2. */
export function mazeNumberIn(path: string, student: string, mazes: number): { round?: number; isPlain: boolean } {
  const name = plainId(partsOf(path).find(({ kind }) => kind === "file")?.text ?? "").replace(student, "");
  const round = name
    .match(/\d+/g)
    ?.filter(isShortNumber)
    .map(Number)
    .filter((number) => number >= 1 && number <= mazes)
    .pop();
  return { round, isPlain: round !== undefined && !withoutMazeNumber(name) };
}
