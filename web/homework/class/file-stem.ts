import { checksum, plainId, type WasmEngine } from "../../../wasm/engine/index.ts";
import { encodeText, fileNameFor } from "../../files/text.ts";

/** A file's name has at most 255 bytes, and "-10.json" may follow. */
const mostBytes = 247;

/** What the names of a student's files begin with. A very long ID is cut, and its checksum keeps it apart. */
export function fileStemFor(engine: WasmEngine, id: string): string {
  const stem = fileNameFor(id);
  if (encodeText(stem).length <= mostBytes) return stem;
  return `${fileNameFor([...id].slice(0, 16).join(""))}~${checksum(engine, plainId(id))}`;
}
