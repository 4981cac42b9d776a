import { Refusal } from "../../wasm/refusal.ts";
import type { Base } from "../../wasm/types.ts";
import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

/** By the element's `lang`, else its surroundings', else the browser's. */
export function wordsFor(element: Element): Words {
  const language = element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ?? navigator.language;
  return /^zh\b/i.test(language) ? zh : en;
}

/** A message that is worded when shown, so that it follows a change of language. */
export type Message = (words: Words, base: Base) => string;

export function messageOf(error: unknown): Message {
  if (error instanceof Refusal) return (words, base) => words.problem(error.problem, base);
  return () => (error instanceof Error ? error.message : String(error));
}
