import type { SourcePlace } from "../../../wasm/engine/index.ts";
import { notations } from "../../listings/list.ts";
import type { Words } from "../../locales/list.ts";
import type { Program } from "../../programs/program.ts";
import type { SuppliedCode } from "../../state/supplied-walk.ts";

/** A longer line would wrap until it filled the figure. */
const longestLine = 160;

const tagOf = ({ file, line }: SourcePlace): string => `${file}:${line}`;

/** A student's files as one listing. `places` are all that are ever lit. */
export function codeOf(
  { language, files }: Program,
  places: SourcePlace[],
  placeAt: (position: number) => SourcePlace | undefined,
  words: Words,
): SuppliedCode {
  const lit = new Set(places.map(tagOf));
  const lines: SuppliedCode["lines"] = files.flatMap(({ name, text }, file) => [
    ...(files.length > 1 ? [{ text: `── ${name}`, number: 0 }] : []),
    ...text.split("\n").map((whole, at) => {
      const tag = tagOf({ file, line: at + 1 });
      const text = whole.replaceAll("\t", "    ").trimEnd().slice(0, longestLine);
      return { text, number: at + 1, tag: lit.has(tag) ? tag : undefined };
    }),
  ]);
  // The figure is laid out around the lines that have a tag, so there must be one.
  if (!lines.some(({ tag }) => tag)) lines[0].tag = "first";
  const notation = notations.find(({ name }) => name === (language.name === "c" ? "cpp" : language.name));
  return {
    lines,
    syntax: (notation ?? notations[0]).syntax(words),
    tagAt: (position) => tagOf(placeAt(position) ?? { file: -1, line: 0 }),
  };
}
