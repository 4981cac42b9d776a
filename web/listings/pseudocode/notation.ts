import type { Notation } from "../listing.ts";

/** Pseudocode is written in a human language, so its listings are in web/locales/. */
export const pseudocode: Notation = {
  name: "pseudocode",
  title: (words) => words.code.pseudocodeTitle,
  source: (search, recursive, words) => words.code.pseudocode[search]?.[Number(recursive)],
  syntax: (words) => words.code.syntax,
};
