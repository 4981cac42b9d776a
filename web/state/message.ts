import { type Base, Refusal } from "../../wasm/engine/index.ts";
import type { FigureWords } from "../locales/en/figure.ts";

/** A message that is worded when shown, so that it follows a change of language. */
export type Message = (words: FigureWords, base: Base) => string;

export function messageOf(error: unknown): Message {
  if (error instanceof Refusal) return (words, base) => words.problem(error.problem, base);
  return () => (error instanceof Error ? error.message : String(error));
}
