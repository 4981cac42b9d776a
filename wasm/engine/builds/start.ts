import type { MainModule } from "#wasm/full";
import { WasmEngine } from "../wasm-engine.ts";

/** The loader that Emscripten writes beside each wasm. */
type CreateModule = (options: object) => Promise<unknown>;

type GetWasm = () => BufferSource | Promise<BufferSource>;

export function gunzip(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(createModule: CreateModule, getWasm: GetWasm): Promise<WasmEngine> {
  const compiled = await WebAssembly.compile(await getWasm());
  const wasm = await new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
    };
    createModule({ instantiateWasm }).then(resolve, reject);
  });
  return new WasmEngine(wasm as MainModule);
}

/** Gives a function that starts the wasm the first time, and gives the same engine after that. */
export function engineLoader(createModule: CreateModule, getWasm: GetWasm): () => Promise<WasmEngine> {
  let started: Promise<WasmEngine> | undefined;
  return () => (started ??= start(createModule, getWasm));
}
