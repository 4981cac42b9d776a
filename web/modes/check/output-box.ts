// A text box with what was read marked behind its text.
import { html, type TemplateResult } from "lit/html.js";
import type { Checked, Place, Stretch } from "../../../wasm/engine/index.ts";

/** The engine reads a line without its terminal colours, and some characters as several, which moves its columns. */
function offsetFinder(text: string): (place: Place, isEnd: boolean) => number {
  let next = 0;
  const lines = text.split("\n").map((line) => {
    const start = next;
    next += line.length + 1;
    return {
      start,
      length: line.length,
      keepsColumns: !/\p{Cc}/u.test(line.replaceAll("\t", "")) && line.normalize("NFKC").length === line.length,
    };
  });
  return ({ line, column }, isEnd) => {
    const { start, length, keepsColumns } = lines[Math.min(line, lines.length - 1)];
    return start + (keepsColumns ? Math.min(column, length) : isEnd ? length : 0);
  };
}

export function markedText(output: string, checked: Checked | undefined): (string | TemplateResult)[] {
  // A text box holds one kind of line end.
  const text = output.replace(/\r+\n|\r/g, "\n");
  const offsetOf = checked && offsetFinder(text);
  if (!offsetOf) return [text];
  const span = ({ from, to }: Stretch): number[] => [offsetOf(from, false), offsetOf(to, true)];
  const [wrongFrom, wrongTo] = checked.wrong ? span(checked.wrong) : [0, 0];
  const pieces: (string | TemplateResult)[] = [];
  let at = 0;
  const add = (end: number, look?: string): void => {
    if (end <= at) return;
    pieces.push(look ? html`<mark class=${look}>${text.slice(at, end)}</mark>` : text.slice(at, end));
    at = end;
  };
  for (const [from, to] of checked.read.map(span)) {
    add(from);
    add(Math.min(to, wrongFrom), "read");
    add(Math.min(to, wrongTo), "wrong");
    add(to, "read");
  }
  add(text.length);
  return pieces;
}
