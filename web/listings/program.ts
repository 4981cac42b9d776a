import type { FigureWords } from "../locales/en/figure.ts";
import { type Conventions, type Line, linesOf, type Program } from "./listing.ts";

/** Past these, a program's arrays or its calls may outgrow an ordinary computer's defaults. */
export const mostCellsInProgram = { loop: 512 * 512, recursive: 101 * 101 };

/** A listing inside all that it needs to run. `drawing` is the maze as Export writes it. */
export function wholeProgram<W extends FigureWords>(
  program: Program<W>,
  listing: Line[],
  drawing: string,
  conventions: Conventions,
  words: W,
): Line[] {
  // Where any edge will do, the maze's own exit means nothing.
  const marked = conventions.goal === "edge" ? drawing.replace("E", ".") : drawing;
  const frame = program.frame(words);
  // The note above a drawing whose start is its exit stays a comment, so that the program reads back.
  const asCode = (row: string): string =>
    row.startsWith("//") ? row.replace("//", frame.startsWith("#") ? "#" : "//") : `"${row}",`;
  const rows = marked.trimEnd().split("\n");
  const blocks: Partial<Record<string, Line[]>> = {
    $LISTING: listing,
    "$MAZE,": rows.map((row) => ({ text: asCode(row) })),
  };
  return linesOf(frame.replace("$RUN", program.run), conventions, words).flatMap((line) => {
    const indent = line.text.slice(0, line.text.search(/\S/));
    return blocks[line.text.trim()]?.map(({ text, tag }) => ({ text: text && indent + text, tag })) ?? line;
  });
}
