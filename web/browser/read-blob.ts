import type { WasmEngine } from "../../wasm/engine/index.ts";
import type { Decode } from "../files/decode.ts";

export async function readBlob(engine: WasmEngine, blob: Blob, decode: Decode): Promise<string> {
  engine.checkTextSize(blob.size);
  return decode(new Uint8Array(await blob.arrayBuffer()));
}
