// The files that `run` reads.

import { statSync } from "node:fs";
import { basename } from "node:path";
import type { WasmEngine } from "../../wasm/engine/index.ts";
import { decodeText } from "../files/decode.ts";
import { plainText } from "../files/plain-text.ts";
import { languageNameOf, type Obstacle, type Program, programOf } from "../programs/program.ts";
import { limits, type SourceFile } from "../runtimes/runtime.ts";
import type { Flags } from "./flags.ts";
import { handedIn } from "./homework-files.ts";
import { checkedEncoding, readFile } from "./io.ts";

/** A character takes at most four bytes. */
const mostBytes = 4 * limits.sourceLength;

/** An IDE leaves much else in a project's folder. */
const mayBeData = (name: string): boolean => /\.(txt|in|dat|csv|map|maze)$/i.test(name);

export async function readProgram(engine: WasmEngine, paths: string[], flags: Flags): Promise<Program | Obstacle> {
  const encoding = checkedEncoding(flags.encoding);
  const named = paths.filter((path) => !statSync(path).isDirectory());
  const wanted = (await handedIn(paths)).filter(
    ({ name, size }) =>
      named.includes(name) || languageNameOf({ name, text: "" }) || (mayBeData(name) && size < limits.sourceLength / 4),
  );
  if (wanted.length > limits.files) return "too-many-files";
  if (wanted.some(({ size }) => size > mostBytes)) return "too-long";
  const files: SourceFile[] = [];
  for (const { name, open } of wanted) {
    const bytes = new Uint8Array(await (await open()).arrayBuffer());
    files.push({ name: basename(name), text: plainText(await decodeText(bytes, encoding)) });
  }
  return programOf(files, flags.input === undefined ? "" : await readFile(engine, flags.input, encoding));
}
