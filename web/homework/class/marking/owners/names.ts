// Finds the names of a roster in a text, however their words are joined and whichever comes first.
import type { Roster } from "../../roster/roster.ts";

export interface FoundName {
  /** All who have this name. */
  students: string[];
  /** False if it may be part of a longer name, or a word that only happens to be one. */
  standsAlone: boolean;
}

const mostWords = 8;
const isHan = (text = ""): boolean => /\p{sc=Han}/u.test(text);

/** A Chinese name has no spaces around it, so each character counts as a word. */
function wordsIn(text: string): RegExpMatchArray[] {
  const plain = text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return [...plain.toUpperCase().matchAll(/\p{sc=Han}|[^\P{L}\p{sc=Han}]+/gu)];
}

export class Names {
  readonly #asListed = new Map<string, Set<string>>();
  /** With the family name at the other end, or without the middle names. */
  readonly #turned = new Map<string, Set<string>>();

  constructor({ students }: Roster) {
    for (const [student, { name }] of students) {
      const words = wordsIn(name).map(([word]) => word);
      const add = (names: Map<string, Set<string>>, form: string[]): unknown =>
        names.set(form.join(""), (names.get(form.join("")) ?? new Set()).add(student));
      add(this.#asListed, words);
      for (let first = 1; first < words.length; first++)
        add(this.#turned, [...words.slice(first), ...words.slice(0, first)]);
      if (words.length < 3 || isHan(name)) continue;
      const ends = [words[0], words[name.includes(",") ? 1 : words.length - 1]];
      add(this.#turned, ends);
      add(this.#turned, ends.reverse());
    }
  }

  /** Where names overlap, the longest is taken. */
  in(text: string): FoundName[] {
    const words = wordsIn(text);
    const found: FoundName[] = [];
    for (let from = 0; from < words.length; from++) {
      for (let to = Math.min(words.length, from + mostWords); to > from; to--) {
        const name = words.slice(from, to).join("");
        const isWhole = to - from === words.length;
        const students = this.#asListed.get(name) ?? (isWhole || !isHan(name) ? this.#turned.get(name) : undefined);
        if (!students || (!isWhole && name.length < (isHan(name) ? 2 : 4))) continue;
        const { input = "", index: begin = 0 } = words[from];
        const isSetOff = isHan(name) ? !isHan(input[begin - 1]) && !isHan(input[begin + name.length]) : to - from > 1;
        found.push({ students: [...students], standsAlone: isWhole || isSetOff });
        from = to - 1;
        break;
      }
    }
    return found;
  }
}
