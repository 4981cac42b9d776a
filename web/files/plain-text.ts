import { refuse } from "../../wasm/engine/index.ts";

/** Refuses what was never text, such as a report or a compiled program. */
export function plainText(text: string): string {
  if (text.startsWith("%PDF-")) refuse("pdf_file");
  if (text.includes("\0")) refuse("not_text");
  return text;
}
