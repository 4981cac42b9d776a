import { firstNamedValue } from "../runtimes/trace.ts";
import type { Run } from "./examine.ts";
import type { Program } from "./program.ts";

/** One of a grid's values as the student would write it, without quotes. */
export function valueText({ trace, recording }: Run, value: number): string {
  if (value >= firstNamedValue) return trace.names[value - firstNamedValue] ?? "?";
  const isCharacter = recording.summary.roles.isText && value >= 32 && value <= 0x10ffff;
  return isCharacter ? String.fromCodePoint(value) : String(value);
}

/** The rows of a run's maze in the program's own values, to take the place of those in its source or its input. */
export function mazeAsSource({ language, input, dataFiles }: Program, run: Run): string {
  const { maze, roles, readPart } = run.recording.summary;
  if (!maze) return "";
  const values = run.recording.values().map((value) => valueText(run, value));
  const rows = Array.from({ length: maze.rows }, (_, row) => values.slice(row * maze.cols, (row + 1) * maze.cols));
  const { top, left, rows: height, cols: width } = readPart;
  const given = [input, ...dataFiles.map(({ text }) => text)].find((text) => text.length >= height * width);
  if (given !== undefined) {
    const isSpaced = given.split("\n").filter((line) => /^\s*(\S+[\s,]+){2}\S/.test(line)).length >= height;
    const gap = isSpaced && !values.includes(" ") ? (/\d,/.test(given) ? "," : " ") : "";
    return rows
      .slice(top, top + height)
      .map((row) => `${row.slice(left, left + width).join(gap)}\n`)
      .join("");
  }
  const [open, close] = language.name === "python" ? "[]" : "{}";
  const asCode = (row: string[]): string =>
    roles.isText ? JSON.stringify(row.join("")) : roles.isFlat ? row.join(", ") : open + row.join(", ") + close;
  return rows.map((row) => `${asCode(row)},\n`).join("");
}
