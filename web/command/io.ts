import { createReadStream } from "node:fs";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { badOption, type WasmEngine } from "../../wasm/engine/index.ts";

export function checkedEncoding(name = "utf-8"): string {
  return normalizeEncoding(name) ?? badOption("--encoding", name, "utf-8, gbk, big5, utf-16le, windows-1252…");
}

/** A byte order mark overrules `encoding`. */
export async function readFile(engine: WasmEngine, file: string, encoding?: string): Promise<string> {
  const checked = checkedEncoding(encoding);
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 })) {
    bytes += piece.length;
    engine.checkTextSize(bytes);
    pieces.push(piece);
  }
  return legacyHookDecode(Buffer.concat(pieces), checked);
}

/** Resolves once the text has gone out, so that a slow reader holds the search back. False if the reader has left. */
export function print(text: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

/** Messages quote users' files, whose control characters a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "\uFFFD");
}

export function complain(level: "note" | "warning" | "error", message: string): void {
  process.stderr.write(`mazewalk: ${level}: ${printable(message)}\n`);
}
