import type { WasmEngine } from "../../wasm/engine/index.ts";

/** Unlike `blob.text()`, a FileReader honours the byte order mark of UTF-16, which PowerShell writes. */
export async function readBlob(engine: WasmEngine, blob: Blob): Promise<string> {
  engine.checkTextSize(blob.size);
  const reader = new FileReader();
  reader.readAsText(blob);
  await new Promise((resume) => reader.addEventListener("loadend", resume));
  if (reader.error) throw reader.error;
  return reader.result as string;
}
